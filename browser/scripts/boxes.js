// Measures where the nodes of the last snapshot are drawn, for a picture of the page.
(() => {
    /** @typedef {{ left: number, top: number, right: number, bottom: number }} Edges */
    const everywhere = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

    /**
     * @param {Edges} box
     * @param {Edges} clip
     */
    const clipped = (box, clip) => ({
        left: Math.max(box.left, clip.left),
        top: Math.max(box.top, clip.top),
        right: Math.min(box.right, clip.right),
        bottom: Math.min(box.bottom, clip.bottom),
    });

    /**
     * @param {Edges} box
     * @param {Point} origin
     */
    const moved = ({ left, top, right, bottom }, { x, y }) => ({
        left: left + x,
        top: top + y,
        right: right + x,
        bottom: bottom + y,
    });

    /** Nothing if none of it is left. @param {Edges} box */
    const numbersOf = ({ left, top, right, bottom }) =>
        right > left && bottom > top ? [left, top, right - left, bottom - top].map((one) => Math.round(one)) : [];

    sowl.boxes = (size, frameBox) => {
        const [left, top, width, height] = frameBox ?? [scrollX, scrollY];
        const window = frameBox ? { left, top, right: left + width, bottom: top + height } : everywhere;
        /** For what each element holds. @type {Map<Element | null, { origin: Point, clip: Edges, isSeen: boolean }>} */
        const within = new Map([[null, { origin: { x: left, y: top }, clip: window, isSeen: true }]]);
        const range = document.createRange();
        return Array.from({ length: size }, (_, id) => {
            const node = /** @type {Node} */ (sowl.nodeOf(id));
            const around = node.isConnected ? within.get(sowl.parentElementOf(node)) : undefined;
            if (!around) return [];
            const { origin } = around;
            if (sowl.isElement(node)) {
                const style = getComputedStyle(node);
                const clip = style.position === "fixed" ? window : around.clip;
                const box = moved(node.getBoundingClientRect(), origin);
                const isFrame = /^i?frame$/.test(node.localName);
                const clips = style.overflow !== "visible" && !/^(html|body)$/.test(node.localName);
                const isSeen = style.visibility === "visible";
                within.set(node, {
                    origin: isFrame ? { x: box.left + node.clientLeft, y: box.top + node.clientTop } : origin,
                    clip: style.opacity === "0" ? { ...box, right: box.left } : isFrame || clips ? clipped(box, clip) : clip,
                    isSeen,
                });
                const numbers = isSeen ? numbersOf(clipped(box, clip)) : [];
                return numbers.length > 0 ? [...numbers, Number(/^(block|table|flex|grid)/.test(style.display))] : [];
            }
            const words = [];
            // Texts that touch share an id.
            let [text, offset] = [/** @type {Node | null} */ (around.isSeen ? node : null), 0];
            for (; sowl.isText(text); offset += text.length, text = text.nextSibling) {
                for (const { index = 0, 0: word } of text.data.matchAll(/\S{1,24}/gu)) {
                    range.setStart(text, index);
                    range.setEnd(text, index + word.length);
                    const [box] = range.getClientRects();
                    if (!box) break;
                    const numbers = numbersOf(clipped(moved(box, origin), around.clip));
                    if (numbers.length > 0) words.push(...numbers, offset + index, word.length);
                }
            }
            return words;
        });
    };

    sowl.scrollToTop = () => scrollTo({ top: 0, left: 0, behavior: /** @type {ScrollBehavior} */ ("instant") });
})();
