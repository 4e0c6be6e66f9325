// Fills the page that stands in for a spreadsheet, JSON or XML. There, ids are those of the crawler's own tree: an element
// with `data-node` shows that node, and one with `data-means` only leads to it, as a header does to its column.
(() => {
    const isWebPage = /^(text\/html|application\/xhtml\+xml|multipart\/related)$/.test(document.contentType);
    const type = document.contentType;
    if (!isWebPage) {
        // Chromium's own view of it is about to be replaced, and no step is meant for that.
        sowl.watchedSnapshot = () => null;
        loadUnseen();
    }
    sowl.describeDocument = () => ({
        isWebPage,
        possibleData: isWebPage ? possibleData() : null,
        type,
        json: type.endsWith("json") ? document.querySelector("pre")?.textContent : null,
    });

    /** Chromium makes a page of JSON or a feed that is called HTML. This is what is left of such an answer. */
    function possibleData() {
        const first = document.head?.hasChildNodes() ? null : document.body?.firstChild;
        if (first instanceof Text) return /^\s*[{[]/.test(first.data) ? document.body.innerHTML : null;
        return first instanceof Element && /^(.*:)?(rss|feed|rdf)$/.test(first.localName) ? first.outerHTML : null;
    }

    /** The cache keeps only what has loaded to its end. Media, and XML that would act, are not worth that. */
    function loadUnseen() {
        if (/^(image|audio|video)\//.test(type)) return stop();
        const hidden = new CSSStyleSheet();
        hidden.replaceSync(":root { display: none }");
        document.adoptedStyleSheets = [hidden];
        if (!type.endsWith("xml")) return;
        // Chromium builds its slow view of the tree only for XML without any XHTML element.
        document.createElementNS("http://www.w3.org/1999/xhtml", "p");
        /** @param {Node} node */
        const acts = (node) =>
            node.nodeName === "xml-stylesheet" || node instanceof HTMLElement || node instanceof SVGElement;
        if ([...document.childNodes].some(acts)) return stop();
        new MutationObserver((records) => {
            if (records.some((record) => [...record.addedNodes].some(acts))) stop();
        }).observe(document, { subtree: true, childList: true });
    }

    /** @param {Node | null} node */
    const dataOf = (node) => /** @type {HTMLElement | null} */ (node)?.dataset ?? {};

    function standInIfOurs() {
        if (!isWebPage || dataOf(document.documentElement).standIn !== sowl.standInToken) return;
        /** @type {Map<number, Element>} */
        let shown = new Map();
        sowl.isStandIn = true;
        sowl.watchedSnapshot = () => ({ isStandIn: true });
        sowl.setRecording = () => {};
        sowl.nodeOf = (id) => shown.get(id);
        sowl.idOf = (node) => (node.isConnected ? Number(dataOf(node).node ?? dataOf(node).means) : null);
        sowl.attributeOf = (node) => dataOf(node).attribute ?? "";
        sowl.describe = (node) => dataOf(node).label ?? "";

        const { reveal } = sowl;
        sowl.reveal = (generation, ...ids) =>
            reveal(generation, ...ids) ?? (generation === sowl.generation ? false : null);

        sowl.showDocument = (generation, html, isDark) => {
            sowl.generation = generation;
            document.documentElement.classList.toggle("dark", isDark);
            document.body.innerHTML = html;
            shown = new Map([...document.querySelectorAll("[data-node]")].map((one) => [Number(dataOf(one).node), one]));
            for (const button of document.querySelectorAll("button"))
                button.addEventListener("click", () => shown.get(Number(button.value))?.scrollIntoView());
        };
    }

    addEventListener("DOMContentLoaded", standInIfOurs, { capture: true, once: true });
})();
