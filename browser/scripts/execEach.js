// Makes the first of many calls to a scenario's scripts, and gives their answers as JSON, which crosses faster than objects.
/**
 * @param {(script: Function, value: string, hasNodes: boolean) => unknown} run The function of `exec.js`.
 * @param {Function[]} scripts
 * @param {[number, string][]} calls
 */
(run, scripts, calls) => {
    // The time limit is for one call, so a batch of slow ones must end well before it.
    const end = performance.now() + 200;
    const answers = [];
    for (const [script, value] of calls) {
        answers.push(run(scripts[script], value, false));
        if (performance.now() > end) break;
    }
    return JSON.stringify(answers);
};
