// Tells the editor when the page has changed.
(() => {
    const shortestPause = 700;
    let changeIsDue = false;
    /** The address at the last snapshot; empty once anything has changed since. */
    let unchangedAt = "";
    const anyChanges = new MutationObserver((records) => {
        if (records.some((record) => record.target !== sowl.canvas && record.addedNodes[0] !== sowl.canvas))
            unchangedAt = "";
    });

    function noteChange() {
        if (changeIsDue) return;
        changeIsDue = true;
        setTimeout(() => {
            changeIsDue = false;
            sowl.bridge?.noteChange(false);
        }, shortestPause);
    }

    const observer = new MutationObserver((records) => {
        if (sowl.picture) return;
        if (records.some((record) => record.addedNodes[0] !== sowl.canvas)) noteChange();
    });

    /** @type {Parameters<Sowl["listenEverywhere"]>[]} */
    const listeners = [];
    sowl.listenEverywhere = (type, listener) => {
        listeners.push([type, listener]);
        addEventListener(type, listener, true);
    };

    /** Reaches the frames and shadow roots that the last snapshot found. Adding a listener again does nothing. */
    function watchRoots() {
        for (const root of sowl.roots) {
            observer.observe(root, { subtree: true, childList: true, characterData: true });
            anyChanges.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
            root.addEventListener("load", noteLoad, true);
            const frame = /** @type {Document} */ (root).defaultView;
            for (const [type, listener] of listeners) frame?.addEventListener(type, listener, true);
        }
    }

    /** @param {Event} event */
    function noteLoad({ target }) {
        if (!(/** @type {Element} */ (target).localName?.endsWith("frame"))) return;
        unchangedAt = "";
        sowl.bridge?.noteChange(false);
    }

    sowl.watchedSnapshot = (known) => {
        if (sowl.picture) {
            unchangedAt = "";
            return known === `${sowl.picture.documentId} ${sowl.generation}` ? { isUnchanged: true } : sowl.picture;
        }
        // An observer does not tell of a shadow root that an element has got.
        const hasNewRoot = () =>
            [...document.querySelectorAll("*")].some(({ shadowRoot }) => shadowRoot && !sowl.roots.includes(shadowRoot));
        const isKnown = known === `${sowl.documentId()} ${sowl.generation}` && unchangedAt === location.href;
        if (isKnown && !hasNewRoot()) return { isUnchanged: true };
        const snapshot = sowl.snapshot();
        unchangedAt = location.href;
        watchRoots();
        return snapshot;
    };

    function connect() {
        new QWebChannel(qt.webChannelTransport, (channel) => {
            sowl.bridge = channel.objects.bridge;
            sowl.bridge.noteChange(true);
        });
        watchRoots();
    }
    addEventListener("DOMContentLoaded", connect, { capture: true, once: true });
})();
