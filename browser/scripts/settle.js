// Tells the crawler whether the page has come to rest, and gives its snapshot if so.
(() => {
    performance.setResourceTimingBufferSize(5000);

    sowl.windows = () => {
        /** @type {Window[]} */
        const all = [window];
        for (const outer of all) {
            const frames = new Set(Array.from({ length: outer.length }, (_, index) => outer[index]));
            for (const frame of frames) if (Object.getPrototypeOf(frame) !== null) all.push(frame);
        }
        return all;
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

    /** The page's load has waited for these, so those that are still blank stay so. */
    const firstFrames = new WeakSet();
    addEventListener("load", () => sowl.windows().forEach((frame) => firstFrames.add(frame)));

    /** @param {Window} frame */
    function isLoading(frame) {
        const source = firstFrames.has(frame) ? "" : (frame.frameElement?.getAttribute("src") ?? "");
        const awaitsSource = frame.location.href === "about:blank" && /^(?!about:|javascript:)./.test(source);
        return frame.document.readyState !== "complete" || awaitsSource || sowl.leaving.has(frame.document);
    }

    /** @param {string} url A script that the browser asked for. The watcher cannot see those of `import()`. */
    function isImporting(url) {
        const hasElement = (/** @type {Window} */ frame) => [...frame.document.scripts].some(({ src }) => src === url);
        return !sowl.windows().some((frame) => frame.performance.getEntriesByName(url).length > 0 || hasElement(frame));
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

    const timing = () =>
        /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation")).at(0);

    /** The size is told only at the body's end. Until then, it is at least what has been parsed. */
    function bodySize() {
        let size = timing()?.decodedBodySize ?? 0;
        if (size > 0 || document.readyState !== "loading") return size;
        for (const nodes = document.createTreeWalker(document); nodes.nextNode();) {
            const node = nodes.currentNode;
            size += (node.nodeValue ?? node.nodeName).length;
            if (sowl.isElement(node)) for (const { value } of node.attributes) size += value.length;
        }
        return size;
    }

    function latency() {
        const { requestStart = 0, responseStart = 0 } = timing() ?? {};
        return timing()?.transferSize ? Math.round(responseStart - requestStart) : null;
    }

    /** @type {object | null | undefined} */
    let head;
    sowl.cachedHead = (url) => {
        if (head !== undefined) return head;
        fetch(url, { cache: "only-if-cached", mode: "same-origin" }).then(
            ({ status, headers }) =>
                (head = { status, retryAfter: headers.get("retry-after"), date: headers.get("date") }),
            () => (head = {}),
        );
        return (head = null);
    };

    sowl.look = ({ oldDocument, imports, known, mostBytes, onlyWeighs, mayBeBusy }) => {
        const isOld = sowl.documentId() === oldDocument;
        if (!isOld && bodySize() > mostBytes) return { isTooLarge: true };
        if (isOld || onlyWeighs || document.readyState === "loading") return { isOld };
        const { reports, ticking } = gatherReports(known);
        const request = reports.find((report) => report.request)?.request ?? null;
        const isBusy =
            reports.some((report) => report.isBusy) ||
            sowl.windows().some(isLoading) ||
            imports.some(isImporting) ||
            isAboutToRefresh() ||
            (sowl.hasActed && isAnimated());
        if (isBusy && !(mayBeBusy === "always" || (mayBeBusy === "withoutRequests" && !request))) return {};
        return {
            ...sowl.snapshot(),
            url: usesFragment() ? location.href : location.href.split("#")[0],
            type: document.contentType,
            latency: latency(),
            declaresEncoding: document.querySelector("meta[charset], meta[content*=charset i]") !== null,
            hasScripts: document.scripts.length > 0,
            ticking: ticking.map(sowl.idOf).filter((id) => id !== null),
            hasChanged: reports.some((report) => report.hasChanged),
            hasNewContent: reports.some((report) => report.hasNewContent),
            habits: reports.flatMap((report) => report.habits),
            failure: reports.find((report) => report.failure)?.failure ?? null,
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
