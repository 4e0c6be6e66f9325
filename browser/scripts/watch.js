// Runs in the page's own world, in every frame, and keeps count of the work that its scripts have yet to do.
// Work that repeats may be a clock, or a fade or a poll that leads to data. What an event began is waited for to its
// end. What the load began gets some patience, unless the run knows it for a habit of the site.
(() => {
    const longestTimeout = 3000;
    const longestPeriod = 1000;
    const latestTimer = 10000;
    const longestReply = 6000;
    const firstRounds = 500;
    const patience = 3000;
    const quietDom = 40;
    const { setTimeout: later, clearTimeout: cancel, queueMicrotask: soon } = window;
    const now = performance.now.bind(performance);

    /** @type {Map<string, Chore>} */
    const chores = new Map();
    /** @type {Map<unknown, Task>} */
    const tasks = new Map();
    /** @type {Set<Node>} */
    const ticking = new Set();
    /** @type {WatchReport["errors"]} */
    const errors = [];
    /** @type {{ chore: Chore, records: MutationRecord[] } | null} */
    let running = null;
    let [busyUntil, progressAt, eventAt, loadedAt, mostElements] = [0, 0, 0, 0, 0];
    let [hasChanged, hasNewContent] = [false, false];
    let [isRetired, hasSetCookie, isScrolling] = [false, false, false];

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
        tasks.set(handle, { chore, round: chore.rounds, since: now() });
        return chore;
    }

    /** Whether it is a timer that the load or the last event has set for later than is usual. @param {Task} task */
    function isLate({ chore: { period = 0, rounds, isEndless }, since }) {
        const isDue = since >= eventAt && since + period <= (eventAt || loadedAt) + latestTimer + quietDom;
        return isEndless && period > longestPeriod && rounds === 0 && isDue;
    }

    /**
     * @param {Task} task
     * @param {Known} known
     */
    function isAwaited(task, { endless, habits, isPatient }) {
        const { chore, round } = task;
        if (isPatient && isLate(task)) return true;
        if (chore.isEndless || endless.includes(chore.url ?? "")) return false;
        if (chore.isOfEvent) return true;
        if (eventAt === 0 && now() - chore.since < patience && !habits.includes(chore.name)) return true;
        if (chore.period === undefined) return round < 2;
        if (chore.rounds === 0) return true;
        return chore.period <= longestPeriod && (now() - chore.since < firstRounds || chore.ranAt < progressAt);
    }

    /** A clock is, and a list only until it has its rows. @param {Node} node */
    const isSmall = (node) => node instanceof Element && node.getElementsByTagName("*").length < 8;

    /**
     * @param {MutationRecord[]} records
     * @param {Chore | undefined} repeating What made them, if it repeats.
     */
    function judge(records, repeating) {
        const count = records.length > 0 ? document.getElementsByTagName("*").length : 0;
        const hasGrown = count > mostElements;
        mostElements = Math.max(count, mostElements);
        for (const { target, type } of records) {
            const element = type === "characterData" ? target.parentNode : target;
            // A list may draw its rows from a loop that always runs.
            const mayTick = !isScrolling || type === "attributes" || (element && ticking.has(element) && isSmall(element));
            if (repeating && (!repeating.isOfEvent || repeating.isEndless) && !hasGrown && mayTick) {
                if (element && type !== "attributes" && isSmall(element)) ticking.add(element);
            } else {
                hasChanged = true;
                hasNewContent ||= type !== "attributes";
                if (type !== "attributes" && !repeating?.isEndless && !(isScrolling && repeating)) linger(quietDom);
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

    // Chromium draws another origin's frame only while it is in view.
    if (top !== window && !frameElement) {
        window.requestAnimationFrame = (work) => later(() => work(now()), 16);
        window.cancelAnimationFrame = (id) => cancel(id);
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
        chore.url = URL.parse?.(url, document.baseURI)?.href.split("#")[0] ?? url;
        const end = () => {
            if (!tasks.delete(handle)) return;
            startRound(chore);
            if (isFirst) linger(quietDom);
        };
        return { chore, end };
    }

    /** @type {WeakMap<object, string>} */
    const addresses = new WeakMap();
    wrap(XMLHttpRequest.prototype, "open", (call, all, request) => (addresses.set(request, all[1]), call(...all)));
    wrap(XMLHttpRequest.prototype, "send", (call, all, request) => {
        const { end } = beginRequest(addresses.get(request), all[0]);
        request.addEventListener("loadend", end, { once: true });
        try {
            return call(...all);
        } catch (error) {
            end();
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
            choreOf.set(response, chore);
            response.clone().arrayBuffer().then(end, end);
        };
        // The page gets a promise of its own, so that a failure which it ignores is still reported.
        return call(...all).then(
            (/** @type {Response} */ response) => (awaitBody(response), response),
            (/** @type {Error} */ error) => (end(), Promise.reject(error)),
        );
    });

    /**
     * @param {unknown} error
     * @param {string} [file]
     */
    function noteError(error, file = "") {
        const text = error instanceof Error || typeof error === "string" ? String(error).slice(0, 200) : "";
        // A failed request is known already, and says more.
        const isEcho = /^TypeError: Failed to fetch$|^AbortError|^ResizeObserver loop|Transition was (aborted|skipped)/.test(text);
        const sources = `${file} ${error instanceof Error ? error.stack : ""}`.match(/(https?|file):\/\/[^\s/]*\//g) ?? [];
        if (text && !isEcho && errors.length < 20) errors.push({ text, sources: [...sources] });
    }
    addEventListener("error", (event) => noteError(event.error ?? event.message, event.filename));
    addEventListener("unhandledrejection", (event) => noteError(event.reason));
    // Frameworks catch what their components throw, and only log it.
    wrap(console, "error", (_, all) => noteError(all.find((part) => part instanceof Error)));

    /** @type {[object, string, number][]} */
    const unseenWork = [
        [MessagePort.prototype, "postMessage", quietDom],
        [IntersectionObserver.prototype, "observe", 120],
        [ResizeObserver.prototype, "observe", 120],
        [IDBFactory.prototype, "open", 300],
        [IDBDatabase.prototype, "transaction", 100],
    ];
    for (const [owner, name, time] of unseenWork) {
        wrap(owner, name, (call, all) => {
            if (!running || running.chore.rounds < 2) linger(time);
            return call(...all);
        });
    }

    let expectedCount = 0;
    /**
     * Nothing tells whether a message will come, so it counts as a late timer.
     * @param {EventTarget} channel
     * @param {number} time
     */
    function expectMessage(channel, time) {
        const handle = {};
        begin(handle, `message ${++expectedCount}`, time).isEndless = true;
        const end = () => tasks.delete(handle);
        later(end, time);
        channel.addEventListener("message", () => end() && linger(quietDom), { once: true });
    }
    for (const [owner, name] of /** @type {const} */ ([[Worker.prototype, "postMessage"], [WebSocket.prototype, "send"]])) {
        wrap(owner, name, (call, all, channel) => {
            if (!running || running.chore.rounds < 2) {
                linger(500);
                expectMessage(channel, longestReply);
            }
            return call(...all);
        });
    }
    window.WebSocket = new Proxy(WebSocket, {
        construct(original, all, target) {
            const socket = Reflect.construct(original, all, target);
            const { end } = beginRequest(all[0]);
            const expectMore = () => expectMessage(socket, patience);
            socket.addEventListener("open", () => (end(), linger(1000), expectMore()));
            socket.addEventListener("message", () => eventAt === 0 && later(expectMore));
            socket.addEventListener("close", end);
            return socket;
        },
    });
    wrap(Element.prototype, "attachShadow", (call, all) => {
        const root = call(...all);
        observe(root);
        return root;
    });

    const cookie = /** @type {any} */ (Object.getOwnPropertyDescriptor(Document.prototype, "cookie"));
    wrap(cookie, "set", (call, all) => ((hasSetCookie = true), call(...all)));
    Object.defineProperty(Document.prototype, "cookie", cookie);
    const { CookieStore } = /** @type {any} */ (window);
    for (const name of CookieStore ? ["set", "delete"] : [])
        wrap(CookieStore.prototype, name, (call, all) => ((hasSetCookie = true), linger(quietDom), call(...all)));

    // The page is drawn only once it needs to be, and its scripts must not hold back for that.
    Object.defineProperties(document, {
        hidden: { value: false, configurable: true },
        visibilityState: { value: "visible", configurable: true },
    });
    addEventListener("visibilitychange", (event) => event.stopImmediatePropagation(), true);

    // A page that the crawl is done with must not hold up the next one.
    // Such a listener makes leaving slower, so ours comes only with the page's.
    const leavings = ["beforeunload", "unload", "pagehide"];
    const silence = (/** @type {Event} */ event) => isRetired && event.stopImmediatePropagation();
    let awaitsLeaving = false;
    wrap(EventTarget.prototype, "addEventListener", (call, all) => {
        if (leavings.includes(all[0])) {
            awaitsLeaving = true;
            call(all[0], silence, true);
        }
        return call(...all);
    });

    function watchDocument() {
        mostElements = document.getElementsByTagName("*").length;
        loadedAt = now();
        // Shadow roots that stand in the markup were never attached by a script.
        /** @type {(Document | ShadowRoot)[]} */
        const roots = [document];
        for (const root of roots) {
            observe(root);
            for (const { shadowRoot } of root.querySelectorAll("*")) if (shadowRoot) roots.push(shadowRoot);
        }
    }
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", watchDocument, { capture: true, once: true });
    else watchDocument();
    addEventListener("load", () => (loadedAt = now()), { once: true });

    /** @param {Chore} chore */
    const isAlive = (chore) => now() - chore.ranAt < (chore.period ?? longestPeriod) + firstRounds;

    /** @type {Record<string, (detail: any) => void>} */
    const orders = {
        act(/** @type {boolean | null} */ scrolls) {
            finishRound();
            isScrolling = Boolean(scrolls);
            const pending = new Set([...tasks.values()].map((task) => task.chore));
            for (const chore of chores.values()) {
                chore.isOfEvent = false;
                if (!pending.has(chore) && !chore.isEndless) chores.delete(chore.name);
            }
            progressAt = eventAt = now();
            hasChanged = hasNewContent = false;
        },
        linger,
        // The page has been waited for long enough, so what it is still doing is what it always does.
        giveUp(/** @type {boolean} */ onRequestsToo) {
            for (const { chore } of tasks.values()) chore.isEndless ||= onRequestsToo || chore.rounds > 0;
            for (const chore of chores.values()) chore.isEndless ||= chore.rounds > 2 && isAlive(chore);
        },
        retire() {
            isRetired = true;
            onbeforeunload = onunload = onpagehide = null;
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
                if (node.isConnected && isSmall(node))
                    performance.dispatchEvent(new FocusEvent("sowl-ticking", { relatedTarget: node }));
                else ticking.delete(node);
            }
            const hasLateTimers = [...tasks.values()].some(isLate);
            const mayGoOn = chores.size > 0 || busyUntil > 0 || awaitsLeaving || Boolean(onunload ?? onbeforeunload ?? onpagehide);
            const flags = { isBusy, hasChanged, hasNewContent, hasLateTimers, hasSetCookie, mayGoOn };
            const detail = { ...flags, request, habits, errors: errors.splice(0) };
            performance.dispatchEvent(new CustomEvent("sowl-report", { detail }));
        },
    };
    // `document.open` would drop a listener of the window.
    performance.addEventListener("sowl-order", (event) => {
        const { order, detail } = /** @type {CustomEvent} */ (event).detail;
        orders[order](detail);
    });
})();
