// Finds the point at which the mouse is on an element.
(() => {
    const controls = "a[href], button, input, select, textarea, label, summary, [onclick]";
    const mostCovers = 8;
    /** They let the mouse through what lies over the element. @type {Animation[]} */
    const gaps = [];

    /** As events bubble. @param {Element} element */
    const outerOf = (element) => element.assignedSlot ?? sowl.parentElementOf(element);

    /**
     * @param {Element} outer
     * @param {Element | null} inner
     */
    function holds(outer, inner) {
        while (inner && inner !== outer) inner = outerOf(inner);
        return inner !== null;
    }

    /**
     * @param {Element} element
     * @param {Point} point
     * @param {boolean} mayClear Whether a banner or a veil may be passed through.
     */
    function hitAt(element, { x, y }, mayClear) {
        const root = /** @type {Document} */ (element.getRootNode());
        for (let count = 0; count < mostCovers; ++count) {
            const hit = root.elementFromPoint(x, y);
            if (holds(element, hit)) return hit;
            if (!hit || !mayClear || holds(hit, element)) break;
            gaps.push(hit.animate({ pointerEvents: ["none", "none"] }, { duration: 1e7 }));
        }
        return null;
    }

    /**
     * From a frame's window to that around it.
     * @param {Element} frame
     * @param {Point} point
     */
    function pointOutside(frame, { x, y }) {
        const [box, style] = [frame.getBoundingClientRect(), getComputedStyle(frame)];
        const point = {
            x: x + box.x + frame.clientLeft + parseFloat(style.paddingLeft),
            y: y + box.y + frame.clientTop + parseFloat(style.paddingTop),
        };
        return hitAt(frame, point, true) ? pointInTop(frame, point) : null;
    }

    /**
     * @param {Element} element
     * @param {Point} point
     * @returns {Point | null}
     */
    function pointInTop(element, point) {
        const frame = element.ownerDocument === document ? null : element.ownerDocument.defaultView?.frameElement;
        return frame ? pointOutside(frame, point) : point;
    }

    /**
     * @param {Element} element
     * @param {boolean} mayClear
     */
    function pointOn(element, mayClear) {
        const { innerWidth = 0, innerHeight = 0 } = element.ownerDocument.defaultView ?? {};
        // A row is not clicked on one of its buttons.
        const inner = element.matches(controls.replace(", [onclick]", "")) ? [] : [...element.querySelectorAll(controls)];
        for (const box of element.getClientRects()) {
            const [left, right] = [Math.max(box.left, 0), Math.min(box.right, innerWidth)];
            const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
            for (const share of left < right && top < bottom ? [0.5, 0.25, 0.75, 0.05, 0.95] : []) {
                const point = { x: left + share * (right - left), y: (top + bottom) / 2 };
                const hit = hitAt(element, point, mayClear);
                if (hit && !inner.some((control) => control.contains(hit))) return pointInTop(element, point);
            }
        }
        return null;
    }

    sowl.targetIn = (element) => {
        const inner = element.matches("a[href], button") ? [] : element.querySelectorAll(controls);
        return inner.length === 1 && inner[0].textContent?.trim() === element.textContent?.trim() ? inner[0] : element;
    };

    sowl.aimAt = (element) => {
        const point = sowl.isFramed ? null : pointOn(element, false);
        if (point) return point;
        sowl.bringIntoView(element, "center");
        return pointOn(element, true);
    };

    sowl.pointThrough = (id, point) => pointOutside(/** @type {Element} */ (sowl.nodeOf(id)), point);
    sowl.closeGaps = () => gaps.splice(0).forEach((gap) => gap.cancel());
})();
