// Runs in the page's own world, in every frame, and keeps count of the work that its scripts have yet to do.
// Work that repeats may be a clock, or a fade or a poll that leads to data. What an event began is waited for to its
// end. What the load began gets some patience, unless the run knows it for a habit of the site.
(() => {
    const longestTimeout = 3000;
    const longestPeriod = 1000;
    const firstRounds = 500;
    const patience = 3000;
    const quietDom = 40;
    const { setTimeout: later, queueMicrotask: soon } = window;
    const now = performance.now.bind(performance);

    /** @type {Map<string, Chore>} */
    const chores = new Map();
    /** @type {Map<unknown, Task>} */
    const tasks = new Map();
    /** @type {Set<Node>} */
    const ticking = new Set();
    /** @type {WatchReport["failure"]} */
    let failure = null;
    /** @type {{ chore: Chore, records: MutationRecord[] } | null} */
    let running = null;
    let [busyUntil, progressAt, eventAt, mostElements] = [0, 0, 0, 0];
    let [hasChanged, hasNewContent] = [false, false];
    let isRetired = false;

    /** For work whose end cannot be seen. @param {number} time */
    const linger = (time) => (busyUntil = Math.max(busyUntil, now() + time));

    /**
     * @param {unknown} handle
     * @param {string} name The same for work that repeats.
     * @param {number} [period] For a timer.
     */
    function begin(handle, name, period) {
        const isOfEvent = running ? running.chore.isOfEvent : eventAt > 0;
        const chore = chores.get(name) ?? {
            name,
            period,
            since: now(),
            rounds: 0,
            ranAt: 0,
            isOfEvent,
            isEndless: false,
        };
        if (chores.size < 10000) chores.set(name, chore);
        tasks.set(handle, { chore, round: chore.rounds });
        return chore;
    }

    /**
     * @param {Task} task
     * @param {Known} known
     */
    function isAwaited({ chore, round }, { endless, habits }) {
        if (chore.isEndless) return false;
        if (chore.isOfEvent) return true;
        if (endless.includes(chore.name)) return false;
        if (eventAt === 0 && now() - chore.since < patience && !habits.includes(chore.name)) return true;
        if (chore.period === undefined) return round < 2;
        if (chore.rounds === 0) return true;
        return chore.period <= longestPeriod && (now() - chore.since < firstRounds || chore.ranAt < progressAt);
    }

    /**
     * @param {MutationRecord[]} records
     * @param {Chore | undefined} repeating What made them, if it repeats.
     */
    function judge(records, repeating) {
        const count = records.length > 0 ? document.getElementsByTagName("*").length : 0;
        const hasGrown = count > mostElements;
        mostElements = Math.max(count, mostElements);
        for (const { target, type, addedNodes } of records) {
            for (const node of addedNodes) awaitScript(node);
            if (repeating && (!repeating.isOfEvent || repeating.isEndless) && !hasGrown) {
                const element = type === "characterData" ? target.parentNode : target;
                const isSmall = element instanceof Element && element.getElementsByTagName("*").length < 8;
                if (isSmall && type !== "attributes") ticking.add(element);
            } else {
                hasChanged = true;
                hasNewContent ||= type !== "attributes";
                if (type !== "attributes" && !repeating?.isEndless) linger(quietDom);
            }
        }
        if (hasGrown && !repeating?.isEndless) progressAt = now();
    }

    const observer = new MutationObserver((records) => {
        if (running) running.records = running.records.concat(records);
        else judge(records, undefined);
    });
    /** @param {Node} root */
    const observe = (root) =>
        observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });

    function finishRound() {
        const records = (running?.records ?? []).concat(observer.takeRecords());
        const chore = running?.chore;
        const repeats =
            chore?.period === undefined
                ? chore && chore.rounds > 1
                : [...tasks.values()].some((task) => task.chore === chore);
        running = null;
        if (chore && chore.rounds === 1 && !repeats) progressAt = now();
        judge(records, repeats ? chore : undefined);
    }

    // A round ends in a task of its own, so that it covers what promises and frameworks do right after it.
    const roundEnd = new MessageChannel();
    const endRoundSoon = roundEnd.port2.postMessage.bind(roundEnd.port2, null);
    roundEnd.port1.onmessage = finishRound;

    /** @param {Chore} chore */
    function startRound(chore) {
        finishRound();
        ++chore.rounds;
        chore.ranAt = now();
        resumeRound(chore);
    }

    /** @param {Chore} chore */
    function resumeRound(chore) {
        finishRound();
        running = { chore, records: [] };
        soon(() => soon(endRoundSoon));
    }

    /**
     * @param {object} owner
     * @param {string} name
     * @param {(call: (...all: any[]) => any, all: any[], self: any) => unknown} around
     */
    function wrap(owner, name, around) {
        const apply = (/** @type {any} */ original, /** @type {any} */ self, /** @type {any[]} */ all) =>
            around((...given) => Reflect.apply(original, self, given), all, self);
        Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
    }

    for (const [start, stop, family] of [
        ["setTimeout", "clearTimeout", "timer"],
        ["setInterval", "clearInterval", "timer"],
        ["requestAnimationFrame", "cancelAnimationFrame", "frame"],
        ["requestIdleCallback", "cancelIdleCallback", "idle"],
    ]) {
        wrap(window, stop, (call, [id]) => (tasks.delete(family + id), call(id)));
        wrap(window, start, (call, [work, delay, ...rest]) => {
            const period = family === "timer" ? Number(delay) || 0 : 0;
            const longest = start === "setInterval" ? longestPeriod : longestTimeout;
            /** @this {unknown} @param {unknown[]} all */
            function run(...all) {
                if (start !== "setInterval") tasks.delete(family + id);
                if (isRetired) return;
                startRound(chore);
                if (typeof work === "function") work.apply(this, all);
            }
            // A timer may be given code as text, which only the browser may run.
            if (typeof work !== "function" && start === "setTimeout" && period <= longest) linger(period + quietDom);
            if (typeof work !== "function") return call(work, delay, ...rest);
            const id = call(run, delay, ...rest);
            const source = Function.prototype.toString.call(work).slice(0, 300);
            const chore = begin(family + id, `${period} ${source}`, period);
            chore.isEndless ||= period > longest;
            return id;
        });
    }

    /**
     * @param {unknown} address
     * @param {unknown} [body]
     */
    function beginRequest(address, body) {
        const url = String(address);
        const handle = {};
        // A poll often adds the time or a random number.
        const chore = begin(handle, (url + (typeof body === "string" ? body : "")).replace(/\d{9,}/g, ""));
        const isFirst = chore.rounds === 0;
        chore.url = url;
        /** Status 0 is a broken connection. */
        const end = (status = 200) => {
            if (!tasks.delete(handle)) return;
            startRound(chore);
            if (isFirst) linger(quietDom);
            const isOwn =
                !/^(https?:)?\/\//.test(url) || url.startsWith(location.origin) || (eventAt > 0 && status > 0);
            if (isFirst && isOwn && (status === 0 || status === 429 || status >= 500)) failure ??= { status, url };
        };
        return { chore, end };
    }

    /** @type {WeakMap<object, string>} */
    const addresses = new WeakMap();
    wrap(XMLHttpRequest.prototype, "open", (call, all, request) => (addresses.set(request, all[1]), call(...all)));
    wrap(XMLHttpRequest.prototype, "send", (call, all, request) => {
        const { end } = beginRequest(addresses.get(request), all[0]);
        const endWell = () => end();
        request.addEventListener("abort", endWell, { once: true });
        request.addEventListener("loadend", () => end(request.status || (request.response ? 200 : 0)), { once: true });
        try {
            return call(...all);
        } catch (error) {
            endWell();
            throw error;
        }
    });
    /** @type {WeakMap<object, Chore>} */
    const choreOf = new WeakMap();
    for (const name of ["text", "json"]) {
        wrap(Response.prototype, name, (call, all, response) => {
            const [body, chore] = [call(...all), choreOf.get(response)];
            if (chore)
                body.then(
                    () => resumeRound(chore),
                    () => {},
                );
            return body;
        });
    }
    wrap(window, "fetch", (call, all) => {
        const [address, body] = [all[0]?.url ?? all[0], all[1]?.body];
        const { chore, end } = beginRequest(address, body);
        /** @param {Response} response */
        const awaitBody = (response) => {
            if (/event-stream/.test(response.headers.get("content-type") ?? "")) return end();
            const status = response.status || 200;
            choreOf.set(response, chore);
            response
                .clone()
                .arrayBuffer()
                .then(() => end(status), fail);
        };
        const fail = (/** @type {Error} */ error) => end(error?.name === "AbortError" ? 200 : 0);
        const answer = call(...all);
        answer.then(awaitBody, fail);
        return answer;
    });

    /** @param {Node} node */
    function awaitScript(node) {
        if (!(node instanceof HTMLScriptElement) || !node.src || !/^$|script|module/i.test(node.type) || node.noModule)
            return;
        const { end } = beginRequest(node.src);
        for (const type of ["load", "error"]) node.addEventListener(type, () => end());
        // One that was inserted as markup never loads.
        later(() => end(), longestTimeout);
    }

    // A script's error tells no status, so it is asked for again. One that is not there at all is no loss.
    const ownFetch = window.fetch.bind(window);
    addEventListener(
        "error",
        ({ target }) => {
            if (!(target instanceof HTMLScriptElement) || !/^http/.test(target.src)) return;
            if (!target.src.startsWith(`${location.origin}/`)) return;
            ownFetch(target.src).then(
                ({ ok, status }) => void (ok && (failure ??= { status, url: target.src })),
                () => {},
            );
        },
        true,
    );

    /** @type {[object, string, number][]} */
    const unseenWork = [
        [MessagePort.prototype, "postMessage", quietDom],
        [IntersectionObserver.prototype, "observe", 120],
        [ResizeObserver.prototype, "observe", 120],
        [IDBFactory.prototype, "open", 300],
        [IDBDatabase.prototype, "transaction", 100],
        [Worker.prototype, "postMessage", 500],
        [WebSocket.prototype, "send", 500],
    ];
    for (const [owner, name, time] of unseenWork) {
        wrap(owner, name, (call, all) => {
            if (!running || running.chore.rounds < 2) linger(time);
            return call(...all);
        });
    }
    for (const name of ["WebSocket", "EventSource"]) {
        const construct = (/** @type {any} */ original, /** @type {any[]} */ all, /** @type {any} */ target) => (
            linger(1000),
            Reflect.construct(original, all, target)
        );
        Reflect.set(window, name, new Proxy(Reflect.get(window, name), { construct }));
    }
    wrap(Element.prototype, "attachShadow", (call, all) => {
        const root = call(...all);
        observe(root);
        return root;
    });

    // The page is drawn only once it needs to be, and its scripts must not hold back for that.
    Object.defineProperties(document, {
        hidden: { value: false, configurable: true },
        visibilityState: { value: "visible", configurable: true },
    });
    addEventListener("visibilitychange", (event) => event.stopImmediatePropagation(), true);

    // A page that the crawl is done with must not hold up the next one.
    for (const type of ["beforeunload", "unload", "pagehide"]) {
        addEventListener(type, (event) => isRetired && event.stopImmediatePropagation(), true);
    }

    function watchDocument() {
        mostElements = document.getElementsByTagName("*").length;
        observe(document);
    }
    addEventListener("DOMContentLoaded", watchDocument, { capture: true, once: true });

    /** @param {Chore} chore */
    const isAlive = (chore) => now() - chore.ranAt < (chore.period ?? longestPeriod) + firstRounds;

    /** @type {Record<string, (detail: any) => void>} */
    const orders = {
        act() {
            finishRound();
            const pending = new Set([...tasks.values()].map((task) => task.chore));
            for (const chore of chores.values()) {
                chore.isOfEvent = false;
                if (!pending.has(chore) && !chore.isEndless) chores.delete(chore.name);
            }
            progressAt = eventAt = now();
            [hasChanged, hasNewContent, failure] = [false, false, null];
            linger(quietDom);
        },
        // The page has been waited for long enough, so what it is still doing is what it always does.
        giveUp(/** @type {boolean} */ onRequestsToo) {
            for (const { chore } of tasks.values()) chore.isEndless ||= onRequestsToo || chore.rounds > 0;
            for (const chore of chores.values()) chore.isEndless ||= chore.rounds > 2 && isAlive(chore);
        },
        change() {
            hasChanged = hasNewContent = true;
        },
        // Scroll listeners and observers hear of a move only when the page is next drawn.
        awaitFrames() {
            requestAnimationFrame(() => requestAnimationFrame(() => linger(100)));
        },
        retire() {
            isRetired = true;
        },
        report(/** @type {Known} */ known) {
            finishRound();
            const awaited = [...tasks.values()].filter((task) => isAwaited(task, known));
            const request = awaited.find(({ chore, round }) => chore.url && round < 2)?.chore ?? null;
            const isHabit = (/** @type {Chore} */ chore) =>
                chore.rounds > 1 && isAlive(chore) && now() - chore.since >= patience;
            const habits = [...chores.values()].filter(isHabit).map(({ name }) => name);
            const isBusy = awaited.length > 0 || now() < busyUntil;
            for (const node of ticking) {
                if (node.isConnected)
                    performance.dispatchEvent(new FocusEvent("sowl-ticking", { relatedTarget: node }));
                else ticking.delete(node);
            }
            const detail = { isBusy, request, habits, hasChanged, hasNewContent, failure };
            performance.dispatchEvent(new CustomEvent("sowl-report", { detail }));
        },
    };
    // `document.open` would drop a listener of the window.
    performance.addEventListener("sowl-order", (event) => {
        const { order, detail } = /** @type {CustomEvent} */ (event).detail;
        orders[order](detail);
    });
})();
