// Finds room for a label over the page where it covers no text and no picture.
(() => {
    const height = 15;
    const probeStep = 9;

    /**
     * @param {number} x
     * @param {number} y
     */
    function isInked(x, y) {
        const caret = sowl.layout.caretAt(x, y);
        const node = caret?.startContainer;
        if (caret && sowl.isText(node)) {
            caret.setStart(node, Math.max(0, caret.startOffset - 1));
            caret.setEnd(node, Math.min(node.length, caret.endOffset + 1));
            const isNear = (/** @type {DOMRect} */ box) =>
                x >= box.left - 4 && x <= box.right + 4 && y >= box.top && y <= box.bottom;
            if (sowl.layout.boxesOfRange(caret).some(isNear)) return true;
        }
        return /^(img|input|select|textarea|iframe)$/.test(sowl.layout.elementAt(x, y)?.localName ?? "");
    }

    /**
     * @param {DOMRect} room
     * @param {DOMRect[]} taken
     */
    function isFree(room, taken) {
        const { clientWidth } = document.documentElement;
        if (room.left < 0 || room.top < 0 || room.right > clientWidth || room.bottom > innerHeight) return false;
        const overlaps = (/** @type {DOMRect} */ other) =>
            other.left < room.right && room.left < other.right && other.top < room.bottom && room.top < other.bottom;
        if (taken.some(overlaps)) return false;
        for (let x = room.left; x < room.right + probeStep; x += probeStep) {
            if ([room.top + 1, room.top + height / 2, room.bottom - 1].some((y) => isInked(Math.min(x, room.right), y)))
                return false;
        }
        return true;
    }

    sowl.roomForLabel = (box, width, taken) => {
        const [above, below] = [box.top - height - 1, box.bottom + 1];
        const middle = box.top + Math.min(box.height - height, height) / 2;
        const corners = [
            [box.left - 1, above],
            [box.right - width, above],
            [box.right - width, box.top],
            [box.right + 5, middle],
            [box.left - 1, below],
            [box.right - width, box.bottom - height],
            [box.left - width - 5, middle],
        ];
        return corners.map(([x, y]) => new DOMRect(x, y, width, height)).find((room) => isFree(room, taken)) ?? null;
    };
})();
