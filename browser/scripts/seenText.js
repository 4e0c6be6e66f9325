// The text that a step reads from a node, by the crawler's rules for hidden parts.
(() => {
    sowl.isHidden = (node) =>
        sowl.isElement(node) &&
        (node.matches("[hidden], svg title, svg desc") || /** @type {HTMLElement} */ (node).style?.display === "none");

    sowl.seenTextOf = (node) => {
        const walker = document.createTreeWalker(node, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT, (part) =>
            sowl.isHidden(part) || /^(script|style)$/i.test(part.nodeName)
                ? NodeFilter.FILTER_REJECT
                : NodeFilter.FILTER_ACCEPT,
        );
        let text = "";
        for (let part = /** @type {Node | null} */ (node); part; part = walker.nextNode())
            text += sowl.isText(part) ? part.data : "";
        return text.replace(/\p{Cf}/gu, "").trim();
    };
})();
