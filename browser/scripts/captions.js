// Proposes the column headers and labels by which a reader would find a value.
(() => {
    const longestLabel = 60;

    /**
     * A header may hide parts of itself or break its line, and only the crawler knows which reading it takes.
     * @param {Element} element
     */
    function readingsOf(element) {
        const texts = [/** @type {HTMLElement} */ (element).innerText ?? "", element.textContent ?? ""];
        const [shown, written] = texts.map((text) => text.replace(/\s+/g, " ").trim());
        return [...new Set([written, shown])].filter(Boolean);
    }

    /** @param {HTMLTableRowElement | undefined} row */
    function isBold(row) {
        /** @param {Element} cell */
        const weightOf = (cell) => Number(getComputedStyle(cell.firstElementChild ?? cell).fontWeight);
        return row !== undefined && [...row.cells].every((cell) => !cell.textContent?.trim() || weightOf(cell) >= 600);
    }

    /** @param {HTMLTableElement} table */
    function headerRowsOf(table) {
        if (table.tHead) return [...table.tHead.rows];
        const rows = [...table.rows];
        const firstData = rows.findIndex((row) => [...row.cells].some((cell) => cell.localName === "td"));
        if (firstData > 0) return rows.slice(0, firstData);
        return isBold(rows[0]) && !isBold(rows[1]) ? rows.slice(0, 1) : [];
    }

    /**
     * @param {Node} node
     * @returns {Element | null} The element before it, unless text stands between them.
     */
    function elementBefore(node) {
        for (let before = node.previousSibling; before; before = before.previousSibling) {
            const isFiller = /^[\s:：]*$/.test(before.textContent ?? "") || before.nodeType === Node.COMMENT_NODE;
            const isSameList = node.nodeName === "DD" && before.nodeName === "DD";
            if (!isFiller && !isSameList) return sowl.isElement(before) ? before : null;
        }
        return null;
    }

    /**
     * @param {Node} node
     * @returns {Proposal[]}
     */
    function labelsOf(node) {
        const label = elementBefore(node);
        if (!label) return [];
        return readingsOf(label)
            .filter((text) => text.length <= longestLabel && /\p{L}/u.test(text))
            .map((text) => {
                const hasColon = /[:：]$/.test(text) || /^\s*[:：]/.test(label.nextSibling?.textContent ?? "");
                const isMarked = /^(th|dt|label)$/.test(label.localName) || /label|key/i.test(label.classList.value);
                const selector = { type: "label", value: text.replace(/\s*[:：]$/, "") };
                return { selector, rank: hasColon || isMarked ? "caption" : "guess" };
            });
    }

    /**
     * Every header of the table: which of them stands over the cell is for the crawler to say.
     * @param {Node} node
     * @param {Node} context
     * @returns {Proposal[]}
     */
    function columnsOf(node, context) {
        const table = sowl.isElement(node) && node.matches("td, th") ? node.closest("table") : null;
        if (!table || (node.parentNode !== context && node.parentNode?.parentNode !== context)) return [];
        const headers = headerRowsOf(table).reverse();
        return headers
            .flatMap((row) => [...row.cells].flatMap(readingsOf))
            .map((value) => ({ selector: { type: "column", value }, rank: "caption" }));
    }

    sowl.captionsOf = (node, context) => {
        const found = [];
        /** @type {Node | null} */
        let holder = node;
        for (let depth = 0; holder && holder !== context && depth < 5; holder = sowl.parentOf(holder), ++depth) {
            for (const proposal of [...columnsOf(holder, context), ...labelsOf(holder)])
                found.push({ proposal, holder });
        }
        return found;
    };
})();
