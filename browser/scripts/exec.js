// Called in the page's own world with a scenario's script. If that has elements, it waits for `handOver` to bring
// them, since nodes can cross between worlds only in events.
/**
 * @param {Function} script
 * @param {string | null} value Null for a script that chooses among elements.
 * @param {boolean} hasNodes
 */
(script, value, hasNodes) => {
    /** @type {unknown[]} */
    const nodes = [];

    /** @param {any} result */
    function listOf(result) {
        const isList = typeof result === "object" && result && !result.nodeType && typeof result.length === "number";
        return isList ? Array.prototype.slice.call(result) : [result];
    }

    /** @param {any} one */
    function valueOf(one) {
        if (one instanceof Date) return { machine: one.toISOString() };
        if (typeof one === "number" && !isFinite(one)) throw new TypeError(`it returned ${one}`);
        if (typeof one === "string" || one instanceof URL) return { text: String(one) };
        if (typeof one === "object" || typeof one === "function")
            throw new TypeError(`it returned ${one}, which is no value`);
        return { machine: String(one) };
    }

    /** @param {unknown} one */
    function placeOf(one) {
        if (!places.has(one)) throw new TypeError(`it returned ${one}, which is not among elems`);
        return places.get(one);
    }

    const places = new Map();
    function run() {
        nodes.forEach((node, place) => places.set(node, place));
        try {
            const result = value === null ? script(nodes.slice()) : script(value, nodes[0]);
            const all = listOf(result).filter((one) => one !== null && one !== undefined);
            return { results: all.map(value === null ? placeOf : valueOf) };
        } catch (error) {
            return { error: String(error) };
        }
    }

    if (!hasNodes) return run();
    const listening = new AbortController();
    const { signal } = listening;
    const takeNode = (/** @type {any} */ event) => nodes.push(event.relatedTarget);
    function answer() {
        listening.abort();
        performance.dispatchEvent(new CustomEvent("sowl-result", { detail: run() }));
    }
    performance.addEventListener("sowl-node", takeNode, { signal });
    performance.addEventListener("sowl-run", answer, { signal });
    return null;
};
