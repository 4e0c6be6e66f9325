// Covers the page with a picture of the crawler's rendering. A copy of its tree, which is never drawn and can do nothing,
// stands in for the page's own, so that picking and outlines work as they always do.
(() => {
    /** Elements of no known namespace load nothing, and run nothing. */
    const inert = "urn:sowl:picture";
    const [numbersOfBox, numbersOfWord] = [4, 6];
    const stillPage = new CSSStyleSheet();
    stillPage.insertRule(":root { overflow: hidden !important }");
    /** @type {(() => void) | null} */
    let restore = null;

    /**
     * In the order of their ids.
     * @param {unknown[]} tokens
     * @param {Node} root
     */
    function copyTree(tokens, root) {
        const nodes = [root];
        let parent = root;
        for (const token of tokens) {
            if (token === 0) {
                parent = parent.parentNode ?? root;
            } else if (typeof token === "string" && sowl.isText(parent.lastChild)) {
                parent.lastChild.appendData(token);
            } else if (!Array.isArray(token)) {
                nodes.push(parent.appendChild(typeof token === "string" ? new Text(token) : new Comment()));
            } else {
                const element = document.createElementNS(inert, /^[a-z][\w-]*$/i.test(token[0]) ? token[0] : "span");
                for (let at = 2; at + 1 < token.length; at += 2)
                    if (/^(id|class|hidden|href)$/.test(token[at])) element.setAttribute(token[at], token[at + 1]);
                nodes.push((parent = parent.appendChild(element)));
            }
        }
        return nodes;
    }

    /**
     * @param {string} base64
     * @param {number} scale
     */
    function tileOf(base64, scale) {
        const canvas = document.createElement("canvas");
        canvas.style.cssText = "display: block";
        // The page's policy may forbid an image.
        createImageBitmap(new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))])).then((bitmap) => {
            Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
            canvas.style.width = `${bitmap.width * scale}px`;
            canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
        });
        return canvas;
    }

    /**
     * @param {Node[]} nodes
     * @param {number[][]} boxes
     * @param {HTMLElement} cover
     * @param {number} scale
     * @returns {Layout}
     */
    function layoutOf(nodes, boxes, cover, scale) {
        const ids = new Map(nodes.map((node, id) => [node, id]));
        const numbersOf = (/** @type {Node} */ node) => boxes[ids.get(node) ?? 0] ?? [];
        /** @type {(...box: number[]) => DOMRect} */
        const inWindow = (x, y, width, height) =>
            new DOMRect(x * scale - cover.scrollLeft, y * scale - cover.scrollTop, width * scale, height * scale);
        /** @param {Node} text */
        const wordsOf = (text) =>
            Array.from({ length: numbersOf(text).length / numbersOfWord }, (_, word) =>
                numbersOf(text).slice(word * numbersOfWord, (word + 1) * numbersOfWord),
            );
        /** @param {DOMRect[]} parts */
        function joined(parts) {
            const [left, top] = [Math.min(...parts.map(({ x }) => x)), Math.min(...parts.map(({ y }) => y))];
            const [right, bottom] = [Math.max(...parts.map((one) => one.right)), Math.max(...parts.map((one) => one.bottom))];
            return new DOMRect(left, top, right - left, bottom - top);
        }
        /** One box for each line. @type {(text: Node, from?: number, to?: number) => DOMRect[]} */
        function linesOf(text, from = 0, to = Infinity) {
            /** @type {DOMRect[]} */
            const lines = [];
            for (const [x, y, width, height, start, length] of wordsOf(text)) {
                const [first, last] = [Math.max(from - start, 0) / length, Math.min(to - start, length) / length];
                if (first >= last) continue;
                const box = inWindow(x + first * width, y, (last - first) * width, height);
                lines.push(lines.at(-1)?.y === box.y ? joined([box, ...lines.splice(-1)]) : box);
            }
            return lines;
        }
        /** @param {Node} node */
        const boxesOfNode = (node) =>
            sowl.isText(node) ? linesOf(node) : numbersOf(node).length > 0 ? [inWindow(...numbersOf(node))] : [];
        /**
         * The word at that point, or else the smallest element.
         * @param {number} windowX
         * @param {number} windowY
         */
        function hitAt(windowX, windowY) {
            const [x, y] = [(windowX + cover.scrollLeft) / scale, (windowY + cover.scrollTop) / scale];
            let best = { node: /** @type {Node | null} */ (null), area: Infinity, offset: 0 };
            boxes.forEach((numbers, id) => {
                const isText = sowl.isText(nodes[id]);
                for (let at = 0; at + numbersOfBox <= numbers.length; at += numbersOfWord) {
                    const [left, top, width, height] = [numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]];
                    const [area, space] = isText ? [0, height / 4] : [width * height, 0];
                    if (x < left - space || x > left + width + space || y < top || y > top + height || area > best.area) continue;
                    const share = Math.min(Math.max((x - left) / width, 0), 1);
                    best = { node: nodes[id], area, offset: isText ? numbers[at + 4] + Math.round(share * numbers[at + 5]) : 0 };
                }
            });
            return best;
        }
        const body = /** @type {Element} */ (nodes.find((node) => sowl.isElement(node) && node.localName === "body") ?? nodes[1]);
        return {
            body: () => body,
            boxesOf(first, last) {
                const all = boxesOfNode(first);
                for (let node = first; node !== last && node.nextSibling;) all.push(...boxesOfNode((node = node.nextSibling)));
                return first === last || all.length === 0 ? all : [joined(all)];
            },
            boxesOfRange({ startContainer: first, startOffset, endContainer: last, endOffset }) {
                const texts = nodes.slice(ids.get(first), (ids.get(last) ?? 0) + 1).filter(sowl.isText);
                return texts.flatMap((text) => linesOf(text, text === first ? startOffset : 0, text === last ? endOffset : Infinity));
            },
            elementAt(x, y) {
                const { node } = hitAt(x, y);
                return sowl.isElement(node) ? node : (node?.parentElement ?? null);
            },
            caretAt(x, y) {
                const [{ node, offset }, caret] = [hitAt(x, y), document.createRange()];
                if (!sowl.isText(node)) return null;
                caret.setStart(node, offset);
                caret.collapse(true);
                return caret;
            },
            isBlock: (element) => numbersOf(element)[numbersOfBox] === 1,
            isSeen: (element) => numbersOf(element).length > 0,
            scrollTo(element, block) {
                const [box] = boxesOfNode(element);
                if (box && (block === "center" || box.top < 0 || box.bottom > innerHeight))
                    cover.scrollBy(0, box.top - Math.max(0, innerHeight - box.height) / 2);
            },
            scrollBy: (top) => cover.scrollBy(0, top),
        };
    }

    /**
     * A link is followed in the editor's browser, and any other click is made in the crawler's.
     * @param {MouseEvent} event
     */
    function takeClick(event) {
        const element = event.isTrusted ? sowl.layout.elementAt(event.clientX, event.clientY) : null;
        const link = element?.closest("a[href]")?.getAttribute("href") ?? "#";
        if (!element) return;
        if (/^\s*(#|javascript:|$)/i.test(link)) sowl.clickNode(sowl.idOf(element) ?? 0);
        else sowl.bridge?.noteGesture("link", link);
    }

    sowl.showPicture = (picture) => {
        const scrolled = sowl.picture?.documentId === picture?.documentId ? (sowl.cover?.scrollTop ?? 0) : 0;
        restore?.();
        restore = null;
        if (!picture) return sowl.bridge?.noteChange(false);
        const { tiles, boxes, width, ...snapshot } = picture;
        const [cover, hidden] = [document.createElement("div"), document.createElement("div")];
        cover.style.cssText = ["all: initial", "position: fixed", "inset: 0", "overflow: auto", "overscroll-behavior: none", "background: white", "z-index: 2147483646"]
            .map((rule) => `${rule} !important`)
            .join(";");
        hidden.hidden = true;
        const scale = Math.min(1, (innerWidth - 16) / width);
        const sheet = document.createElement("div");
        sheet.style.height = `${picture.height * scale}px`;
        sheet.append(...tiles.map((tile) => tileOf(tile, scale)));
        cover.attachShadow({ mode: "closed" }).append(sheet, hidden);
        const nodes = copyTree(snapshot.tokens, hidden);
        const ids = new Map(nodes.map((node, id) => [node, id]));
        cover.addEventListener("click", (event) => event.offsetX < cover.clientWidth && takeClick(event));
        for (const type of ["click", "mousedown", "mouseup", "pointerdown", "pointerup"])
            cover.addEventListener(type, (event) => event.stopPropagation());
        // Nothing lies over a modal dialog.
        const dialogs = [...document.querySelectorAll("dialog[open]")].filter((one) => getComputedStyle(one).position === "fixed");
        for (const dialog of dialogs) /** @type {any} */ (dialog).close();

        const { layout, nodeOf, idOf, clickNode } = sowl;
        restore = () => {
            cover.remove();
            document.adoptedStyleSheets = document.adoptedStyleSheets.filter((one) => one !== stillPage);
            for (const dialog of dialogs) /** @type {any} */ (dialog).showModal();
            Object.assign(sowl, { layout, nodeOf, idOf, clickNode, picture: null, cover: null });
        };
        Object.assign(sowl, {
            cover,
            picture: { ...snapshot, generation: ++sowl.generation },
            layout: layoutOf(nodes, boxes, cover, scale),
            nodeOf: (/** @type {number} */ id) => nodes[id],
            idOf: (/** @type {Node} */ node) => ids.get(node) ?? null,
            clickNode: (/** @type {number} */ id) => sowl.bridge?.noteGesture("pictureClick", String(id)),
        });
        document.adoptedStyleSheets = [...document.adoptedStyleSheets, stillPage];
        document.documentElement.append(cover);
        cover.scrollTop = scrolled;
        return sowl.bridge?.noteChange(false);
    };

    sowl.showAddress = (url) => history.replaceState(history.state, "", url);
})();
