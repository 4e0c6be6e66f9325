// Hands the page's tree to the program. Shadow roots and frames count as children of their hosts.
globalThis.sowl = /** @type {Sowl} */ ({ generation: 0, canvas: null });

(() => {
    const documentId = crypto.getRandomValues(new Uint32Array(2)).join();
    /** @type {Node[]} */
    let nodes = [];
    /** @type {Map<Node, number> | null} */
    let ids = null;
    /**
     * By id, the numbers that nodes keep from one snapshot to the next. In the first, they are the ids.
     * @type {number[] | null}
     */
    let keys = null;
    let keyCount = 0;
    /** Those of other origins, each with the place for its own tokens. @type {{ node: number, token: number }[]} */
    let frames = [];
    sowl.roots = [document];

    // `instanceof` fails on the nodes of frames.
    sowl.isElement = /** @type {Sowl["isElement"]} */ ((node) => node?.nodeType === Node.ELEMENT_NODE);
    sowl.isText = /** @type {Sowl["isText"]} */ ((node) => node?.nodeType === Node.TEXT_NODE);

    sowl.parentElementOf = (node) => {
        const parent = node.parentNode;
        if (parent?.nodeType === Node.DOCUMENT_FRAGMENT_NODE) return /** @type {ShadowRoot} */ (parent).host ?? null;
        if (sowl.isElement(parent)) return parent;
        const isFrame = parent?.nodeType === Node.DOCUMENT_NODE && parent !== document;
        return isFrame ? (/** @type {Document} */ (parent).defaultView?.frameElement ?? null) : null;
    };

    sowl.innerRootOf = (element) =>
        element.localName.endsWith("frame")
            ? (/** @type {HTMLIFrameElement} */ (element).contentDocument ?? element.shadowRoot)
            : element.shadowRoot;

    const idMap = () => (ids ??= new Map(nodes.map((node, id) => [node, id])));
    sowl.nodeOf = (id) => nodes[id];
    sowl.idOf = (node) => {
        const before = node.previousSibling;
        return idMap().get(node) ?? (sowl.isText(node) && sowl.isText(before) ? sowl.idOf(before) : null);
    };

    // Half a surrogate pair has no UTF-8, and is the only thing that JSON spells like this.
    sowl.spell = (value) =>
        JSON.stringify(value ?? null).replace(/\\\\|\\ud[89a-f]../g, (found) => (found.length > 2 ? "\uFFFD" : found));
    sowl.answer = (name, parameters) => {
        const result = /** @type {(...all: unknown[]) => unknown} */ (sowl[name])(...parameters);
        return result instanceof Promise ? result.then(sowl.spell) : sowl.spell(result);
    };

    /**
     * The tree has one address, so the links of a frame in another folder are spelled out.
     * @param {Element} element
     * @param {string} link
     */
    function linkInFrame(element, link) {
        try {
            const own = new URL(link, element.baseURI).href;
            return link.trim() === "#" || (!sowl.isFramed && own === new URL(link, document.baseURI).href) ? link : own;
        } catch {
            return link;
        }
    }

    /** @param {Element} element */
    function openingOf(element) {
        const opening = [element.localName, element.namespaceURI === "http://www.w3.org/1999/xhtml" ? 0 : 1];
        const isFramed = sowl.isFramed || (sowl.roots.length > 1 && element.ownerDocument !== document);
        if (!element.hasAttributes() || (isFramed && element.localName === "base")) return opening;
        for (const name of element.getAttributeNames()) {
            const value = element.getAttribute(name) ?? element.getAttributeNS(null, name) ?? "";
            if (name === "class" && sowl.pointerClasses?.size)
                opening.push(name, [...element.classList].filter((one) => !sowl.pointerClasses?.has(one)).join(" "));
            else opening.push(name, isFramed && /^(href|src|action)$/.test(name) ? linkInFrame(element, value) : value);
        }
        return opening;
    }

    /**
     * Where scripts run, a `noscript` holds its markup as text; the static engine reads it as elements.
     * @param {Element} element
     */
    function markupOf(element) {
        const isText = element.childElementCount === 0 && element.textContent?.includes("<");
        try {
            return isText ? new DOMParser().parseFromString(`<body>${element.textContent}`, "text/html").body : element;
        } catch {
            return document.createDocumentFragment(); // The page's policy forbids parsing.
        }
    }

    /**
     * Tokens in document order: a list opens an element, 0 closes it, a string is text and an object a comment.
     * Nodes are numbered as the crawler's tree numbers them, so texts that touch share an id.
     */
    function walk() {
        /** @type {unknown[]} */
        const tokens = [];
        /** @type {(Node | null | 0)[]} */
        const later = [];
        for (let node = /** @type {(typeof later)[0] | undefined} */ (document.firstChild); node !== undefined;) {
            if (!node) {
                if (node === 0) tokens.push(0);
                node = later.pop();
            } else if (sowl.isElement(node) && node !== sowl.canvas) {
                const inner = sowl.innerRootOf(node);
                nodes.push(node);
                tokens.push(openingOf(node));
                later.push(node.nextSibling, 0);
                if (inner) sowl.roots.push(inner);
                const isForeign = !inner && /^i?frame$/.test(node.localName);
                if (isForeign) frames.push({ node: nodes.length - 1, token: tokens.length });
                if (inner?.nodeType === Node.DOCUMENT_FRAGMENT_NODE) later.push(node.firstChild);
                // What a slot holds is shown only while the host gives it nothing.
                const isFilled = node.localName === "slot" && /** @type {HTMLSlotElement} */ (node).assignedNodes?.().length > 0;
                node = isForeign || isFilled ? null : (inner ?? (node.localName === "noscript" ? markupOf(node) : node)).firstChild;
            } else {
                const text = node.nodeValue;
                const isComment = node.nodeType === Node.COMMENT_NODE;
                const isText = text && !isComment && node.nodeType !== Node.PROCESSING_INSTRUCTION_NODE;
                if (isComment || (isText && typeof tokens[tokens.length - 1] !== "string")) nodes.push(node);
                if (isComment || isText) tokens.push(isComment ? { text } : text);
                node = node.nextSibling;
            }
        }
        return tokens;
    }

    sowl.snapshot = () => {
        const earlier = nodes.length > 0 ? idMap() : null;
        ++sowl.generation;
        [nodes, ids, frames, sowl.roots] = [[document], null, [], [document]];
        const tokens = walk();
        const keyOf = (/** @type {number | undefined} */ id) => (id === undefined ? keyCount++ : (keys?.[id] ?? id));
        if (earlier) keys = nodes.map((node) => keyOf(earlier.get(node)));
        else keyCount = nodes.length;
        const quirks = document.compatMode === "BackCompat";
        const { generation } = sowl;
        const [url, encoding, size] = [location.href, document.characterSet, nodes.length];
        return { documentId, generation, url, encoding, quirks, tokens, keys, size, frames };
    };
    sowl.documentId = () => documentId;
})();
