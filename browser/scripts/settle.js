// Tells the crawler whether the page has come to rest, and gives its snapshot if so.
(() => {
    sowl.windows = () => {
        /** @type {Set<Window>} */
        const all = new Set([window]);
        // A window does not count the frames in its shadow roots, which only a snapshot finds.
        for (const { defaultView } of /** @type {Document[]} */ (sowl.roots)) if (defaultView) all.add(defaultView);
        for (const outer of all) {
            const frames = Array.from({ length: outer.length }, (_, index) => outer[index]);
            for (const frame of frames) if (Object.getPrototypeOf(frame) !== null) all.add(frame);
        }
        return [...all];
    };

    sowl.order = (order, detail) => {
        for (const { performance } of sowl.windows()) {
            performance.dispatchEvent(new CustomEvent("sowl-order", { detail: { order, detail } }));
        }
    };

    /** @param {Known} known */
    function gatherReports(known) {
        /** @type {WatchReport[]} */
        const reports = [];
        /** @type {Node[]} */
        const ticking = [];
        const listening = new AbortController();
        const { signal } = listening;
        const takeReport = (/** @type {any} */ event) => reports.push(event.detail);
        const takeTicking = (/** @type {any} */ event) => ticking.push(event.relatedTarget);
        for (const { performance } of sowl.windows()) {
            performance.addEventListener("sowl-report", takeReport, { signal });
            performance.addEventListener("sowl-ticking", takeTicking, { signal });
        }
        sowl.order("report", known);
        listening.abort();
        return { reports, ticking };
    }

    function isAboutToRefresh() {
        return /^\s*[01]\s*[;,]/.test(
            document.querySelector("meta[http-equiv=refresh i]")?.getAttribute("content") ?? "",
        );
    }

    function isAnimated() {
        const endsSoon = (/** @type {Animation} */ one) => Number(one.effect?.getComputedTiming().endTime) <= 1000;
        return document.getAnimations().some((one) => one.playState === "running" && endsSoon(one));
    }

    /** A fragment that only names a place in the page makes no other page of it. */
    function usesFragment() {
        const name = location.hash.slice(1);
        const scripts = [...document.scripts];
        if (name === "" || name === "top" || scripts.length === 0) return false;
        const isAnchor = document.querySelector(":target") !== null;
        return !isAnchor || scripts.some(({ text }) => /location\.hash|hashchange/.test(text));
    }

    sowl.look = ({ known, mayBeBusy, needsNews, isFramed }) => {
        if (document.readyState === "loading") return {};
        const { reports, ticking } = gatherReports(known);
        const some = (/** @type {keyof WatchReport} */ flag) => reports.some((report) => report[flag]);
        const request = reports.find((report) => report.request)?.request ?? null;
        const errors = reports.flatMap((report) => report.errors);
        const isBusy = some("isBusy") || isAboutToRefresh() || (sowl.hasActed && isAnimated());
        if (isBusy && !(mayBeBusy === "always" || (mayBeBusy === "withoutRequests" && !request))) return { errors };
        // Only their own watchers know of other origins' frames.
        const isAlone = () => sowl.windows().reduce((count, frame) => count + frame.length - 1, 1) === 0;
        if (needsNews && !isFramed && !isBusy && !some("hasNewContent") && isAlone()) return { errors, hasNoNews: true };
        sowl.isFramed = isFramed;
        const [windows, snapshot] = [sowl.windows().length, sowl.snapshot()];
        if (sowl.windows().length > windows && mayBeBusy !== "always") return { errors };
        return {
            ...snapshot,
            url: usesFragment() ? location.href : location.href.split("#")[0],
            hasScripts: document.scripts.length > 0,
            mayGoOn: some("mayGoOn"),
            hasSetCookie: some("hasSetCookie"),
            historyLength: history.length,
            ticking: ticking.map(sowl.idOf).filter((id) => id !== null),
            hasChanged: some("hasChanged"),
            hasNewContent: some("hasNewContent"),
            hasLateTimers: some("hasLateTimers"),
            habits: reports.flatMap((report) => report.habits),
            errors,
            isBusy,
            request,
        };
    };

    sowl.handOver = (ids) => {
        const nodes = ids.map(sowl.nodeOf);
        /** @type {unknown} */
        let result = null;
        const take = (/** @type {any} */ event) => (result = event.detail);
        performance.addEventListener("sowl-result", take);
        for (const node of nodes) performance.dispatchEvent(new FocusEvent("sowl-node", { relatedTarget: node }));
        performance.dispatchEvent(new Event("sowl-run"));
        performance.removeEventListener("sowl-result", take);
        return result;
    };
})();
