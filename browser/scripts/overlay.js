// Draws outlines on one canvas over the page, so that no element of the page changes.
(() => {
    const colours = { hover: "#d81e1e", plain: "#5f6b7a", frame: "#1259c3", revealed: "#ff9500" };
    const [shortestRun, longestRun] = [12, 700];
    const mostLabelTries = 3;
    /** @typedef {Mark & { nodes: [Node, Node][] }} PlacedMark */
    /** @type {PlacedMark[]} */
    let marks = [];
    let areProposed = false;
    /** @type {{ nodes: [Node, Node][], marks: PlacedMark[] } | null} */
    let record = null;
    /** @type {Node | Range | null} */
    let hovered = null;
    /** @type {[Node, Node] | null} */
    let revealed = null;
    /** Finding room for labels takes time, so they wait until scrolling ends. */
    let scrolling = 0;
    let isDue = false;

    sowl.originOf = (page) => {
        const frame = page === document ? null : page.defaultView?.frameElement;
        if (!frame) return { x: 0, y: 0 };
        const [box] = sowl.rectanglesOf(frame);
        return { x: (box?.x ?? 0) + frame.clientLeft, y: (box?.y ?? 0) + frame.clientTop };
    };

    sowl.rectanglesOf = (first, last = first) => {
        if (!first.isConnected || !last.isConnected || !first.ownerDocument) return [];
        const { x, y } = sowl.originOf(first.ownerDocument);
        return sowl.layout.boxesOf(first, last).map((box) => new DOMRect(box.x + x, box.y + y, box.width, box.height));
    };

    /** @param {DOMRect} box */
    const isInSight = (box) => box.width > 0 && box.bottom > 0 && box.top < innerHeight;

    /**
     * @param {CanvasRenderingContext2D} pen
     * @param {DOMRect[]} boxes
     * @param {string} colour
     * @param {number} width
     * @param {string} tint The opacity of the filling, in two hexadecimal digits.
     */
    function outline(pen, boxes, colour, width, tint = "00") {
        [pen.strokeStyle, pen.fillStyle, pen.lineWidth] = [colour, colour + tint, width];
        for (const box of boxes) {
            if (tint !== "00") pen.fillRect(box.x, box.y, box.width, box.height);
            // Inside the box, so that neighbours do not draw over each other.
            pen.strokeRect(box.x + width / 2, box.y + width / 2, box.width - width, box.height - width);
        }
    }

    /**
     * Beside the first of `boxes` that has room for it. Without room, the colour alone tells the field.
     * @param {CanvasRenderingContext2D} pen
     * @param {DOMRect[]} boxes
     * @param {string} colour
     * @param {string} text
     * @param {DOMRect[]} taken
     */
    function label(pen, boxes, colour, text, taken) {
        const width = pen.measureText(text).width + 8;
        for (const box of scrolling || !text ? [] : boxes.slice(0, mostLabelTries)) {
            const room = sowl.roomForLabel(box, width, taken);
            if (!room) continue;
            taken.push(room);
            pen.fillStyle = colour;
            pen.fillRect(room.x, room.y, room.width, room.height);
            pen.fillStyle = "white";
            pen.fillText(text, room.x + 4, room.y + 11.5);
            return;
        }
    }

    /** @param {[Node, Node][]} all */
    const boxesInSight = (all) =>
        nearViewport(all)
            .flatMap((nodes) => sowl.rectanglesOf(...nodes))
            .filter(isInSight);

    /**
     * Those of `part` in the nodes' text, whatever its white space; else those of the nodes.
     * @param {[Node, Node]} nodes
     * @param {string} part
     */
    function boxesOfPart([first, last], part) {
        /** @type {[Text, number][]} */
        const spots = [];
        const isOwn = part && first.ownerDocument === document;
        for (let node = /** @type {Node | null} */ (isOwn ? first : null); node; node = node.nextSibling) {
            const walker = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
            for (let text = /** @type {Node | null} */ (node); text; text = walker.nextNode()) {
                if (!sowl.isText(text)) continue;
                for (const { index } of text.data.matchAll(/\S/g)) spots.push([text, index ?? 0]);
            }
            if (node === last) break;
        }
        const letters = part.replace(/\s/g, "");
        const begin = letters ? spots.map(([text, at]) => text.data[at]).join("").indexOf(letters) : -1;
        if (begin < 0) return sowl.rectanglesOf(first, last);
        const range = document.createRange();
        const [text, at] = spots[begin + letters.length - 1];
        range.setStart(...spots[begin]);
        range.setEnd(text, at + 1);
        return sowl.layout.boxesOfRange(range);
    }

    /** @param {PlacedMark} mark */
    const boxesOf = ({ nodes, parts }) =>
        parts?.length === nodes.length && parts.some(Boolean)
            ? nodes.flatMap((ends, index) => boxesOfPart(ends, parts[index])).filter(isInSight)
            : boxesInSight(nodes);

    /**
     * @param {CanvasRenderingContext2D} pen
     * @param {DOMRect[]} taken
     */
    function drawMarks(pen, taken) {
        const shown = (record?.marks ?? marks).map((mark) => ({ ...mark, boxes: boxesOf(mark) }));
        shown.sort((a, b) => Number(a.selected) - Number(b.selected));
        const frames = boxesInSight(record?.nodes ?? []);
        const widened = frames.map((box) => new DOMRect(box.x - 3, box.y - 3, box.width + 6, box.height + 6));
        outline(pen, widened, colours.frame, 2);
        pen.setLineDash(areProposed ? [5, 3] : []);
        for (const { boxes, colour, selected } of shown) {
            if (colour) outline(pen, boxes, colour, selected ? 2.5 : 1.2, selected ? "28" : "0a");
            else outline(pen, boxes, selected ? colours.frame : `${colours.plain}70`, selected ? 2 : 1);
        }
        pen.setLineDash([]);
        const named = new Set();
        for (const { boxes, colour, selected, label: text } of shown.reverse()) {
            if (!(selected || colour) || boxes.length === 0 || named.has(text + colour)) continue;
            named.add(text + colour);
            label(pen, boxes, colour ?? colours.frame, text, taken);
        }
    }

    /**
     * A tint, a frame and an arrow, so that it stands out among the outlines of its step without relying on colour.
     * @param {CanvasRenderingContext2D} pen
     * @param {[Node, Node]} nodes
     */
    function pointOut(pen, nodes) {
        const boxes = sowl.rectanglesOf(...nodes).filter((box) => box.width > 0 || box.height > 0);
        pen.strokeStyle = colours.revealed;
        pen.fillStyle = `${colours.revealed}40`;
        pen.lineWidth = 4;
        for (const box of boxes) {
            pen.fillRect(box.x, box.y, box.width, box.height);
            pen.strokeRect(box.x - 2, box.y - 2, box.width + 4, box.height + 4);
        }
        if (boxes.length === 0) return;
        const [box] = boxes;
        const side = box.x < 22 ? 1 : -1;
        const [x, y] = [(side > 0 ? box.right : box.x) + 5 * side, box.y + Math.min(box.height / 2, 20)];
        pen.fillStyle = colours.revealed;
        pen.fill(new Path2D(`M${x} ${y}l${15 * side} -10v20z`));
    }

    /**
     * Measuring thousands of matches takes long, so a run of them is passed over if both its ends lie beyond one edge.
     * @param {[Node, Node][]} all
     */
    function nearViewport(all) {
        /** @param {[Node, Node]} nodes */
        const sideOf = (nodes) => {
            const box = sowl.rectanglesOf(...nodes).find(({ height }) => height > 0);
            return !box ? 0 : box.bottom < 0 ? -1 : box.top > innerHeight ? 1 : 0;
        };
        if (all.length <= longestRun) return all;
        /** @type {[Node, Node][]} */
        const near = [];
        /**
         * @param {number} start
         * @param {number} end
         */
        const search = (start, end) => {
            if (end - start <= longestRun && Math.abs(sideOf(all[start]) + sideOf(all[end - 1])) === 2) return;
            if (end - start <= shortestRun) {
                near.push(...all.slice(start, end));
                return;
            }
            search(start, (start + end) >> 1);
            search((start + end) >> 1, end);
        };
        search(0, all.length);
        return near;
    }

    function draw() {
        isDue = false;
        if (!sowl.canvas) {
            sowl.canvas = /** @type {HTMLCanvasElement} */ (
                document.createElementNS("http://www.w3.org/1999/xhtml", "canvas")
            );
            sowl.canvas.style.cssText = [
                "all: initial",
                "position: fixed",
                "inset: 0",
                "width: 100vw",
                "height: 100vh",
                "pointer-events: none",
                "z-index: 2147483647",
            ]
                .map((rule) => `${rule} !important`)
                .join(";");
        }
        if (!sowl.canvas.isConnected) document.documentElement.append(sowl.canvas);
        const [width, height] = [innerWidth, innerHeight].map((length) => Math.floor(length * devicePixelRatio));
        if (sowl.canvas.width !== width || sowl.canvas.height !== height) Object.assign(sowl.canvas, { width, height });
        const pen = sowl.canvas.getContext("2d");
        if (!pen) return;
        pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
        pen.clearRect(0, 0, innerWidth, innerHeight);
        pen.font = "11px sans-serif";
        /** @type {DOMRect[]} */
        const taken = [];
        const pointed = hovered instanceof Range ? sowl.layout.boxesOfRange(hovered) : hovered && sowl.rectanglesOf(hovered);
        if (hovered && pointed && !(hovered instanceof Range))
            label(pen, pointed.filter(isInSight), colours.hover, sowl.describe(hovered), taken);
        drawMarks(pen, taken);
        if (revealed) pointOut(pen, revealed);
        if (pointed) outline(pen, pointed, colours.hover, 2, hovered instanceof Range ? "30" : "00");
    }

    function redraw() {
        if (isDue || (!sowl.canvas && !hovered && !revealed && marks.length === 0)) return;
        isDue = true;
        requestAnimationFrame(draw);
    }

    /** @param {number[]} ids */
    function nodesOf(ids) {
        /** @type {[Node, Node][]} */
        const nodes = [];
        for (let index = 0; index < ids.length; index += 2) {
            const [first, last] = [sowl.nodeOf(ids[index]), sowl.nodeOf(ids[index + 1])];
            if (first && last) nodes.push([first, last]);
        }
        return nodes;
    }

    /** @param {[Node, Node][]} all */
    function bringIntoView(all) {
        if (all.length === 0 || boxesInSight(all).some((box) => box.top >= 0 || box.height > innerHeight)) return;
        const [first] = all[0];
        const element = sowl.isElement(first) ? first : first.parentElement;
        if (element) sowl.layout.scrollTo(element, "center");
    }

    sowl.frameRecord = (generation, areas, own, scrolls) => {
        const placed = own.map((mark) => ({ ...mark, nodes: nodesOf(mark.areas ?? []) }));
        record = generation === sowl.generation ? { nodes: nodesOf(areas), marks: placed } : null;
        const chosen = placed.find((mark) => mark.selected && mark.nodes.length > 0);
        if (record && scrolls) bringIntoView(chosen?.nodes ?? record.nodes);
        redraw();
    };

    sowl.showMarks = (generation, renewed, isProposal) => {
        if (generation !== sowl.generation) return;
        const isNewProposal = isProposal && !areProposed;
        areProposed = isProposal;
        const before = marks.find((mark) => mark.selected && mark.nodes.length > 0)?.step;
        marks = renewed.map((mark) => ({
            ...mark,
            nodes: mark.areas ? nodesOf(mark.areas) : (marks.find(({ step }) => step === mark.step)?.nodes ?? []),
        }));
        const selected = marks.find((mark) => mark.selected && mark.nodes.length > 0);
        if (selected && selected.step !== before && !revealed && !record) bringIntoView(selected.nodes);
        else if (isNewProposal && !record) bringIntoView(marks.find((mark) => mark.colour)?.nodes ?? []);
        redraw();
    };

    // Tells whether the nodes can be seen; null if the ids are outdated, which also ends the last call's effect.
    sowl.reveal = (generation, nodeId, lastId = nodeId) => {
        const [first, last] = generation === sowl.generation ? [nodeId, lastId].map(sowl.nodeOf) : [];
        if (revealed) redraw();
        revealed = first && last ? [first, last] : null;
        if (!first || !last) return null;
        for (let up = sowl.parentElementOf(first); up; up = sowl.parentElementOf(up)) {
            if (up.localName === "details" && !up.querySelector("summary")?.contains(first))
                up.setAttribute("open", "");
        }
        const boxOf = () => sowl.rectanglesOf(first, last).find((box) => box.width > 0 || box.height > 0);
        if (!boxOf()) return false;
        const element = sowl.isElement(first) ? first : sowl.parentElementOf(first);
        if (element) sowl.layout.scrollTo(element, "center");
        // Loose text may lie anywhere in a tall parent, and a tall element is known by its top.
        const box = boxOf();
        if (box && (box.top < 0 || box.top > innerHeight - 20)) sowl.layout.scrollBy(box.top - innerHeight / 4);
        redraw();
        return true;
    };

    sowl.showHover = (node) => {
        if (hovered === node) return;
        hovered = node;
        redraw();
    };

    sowl.stepAt = (x, y) =>
        marks
            .flatMap(({ step, nodes }) =>
                nearViewport(nodes).flatMap((area) => sowl.rectanglesOf(...area).map((box) => ({ step, box }))),
            )
            .filter(({ box }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom)
            .sort((a, b) => a.box.width * a.box.height - b.box.width * b.box.height)[0]?.step;

    sowl.listenEverywhere("scroll", () => {
        clearTimeout(scrolling);
        scrolling = setTimeout(() => {
            scrolling = 0;
            redraw();
        }, 120);
    });
    for (const type of ["scroll", "resize", "load", "toggle"]) sowl.listenEverywhere(type, redraw);
})();
