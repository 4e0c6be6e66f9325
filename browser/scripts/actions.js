// Says what the browser's mouse and keyboard are to do to an element. What they cannot reach, such as a hidden
// element, gets the same events by script.
(() => {
    sowl.hasActed = false;
    /** @type {Move} */
    let current = {};

    /** @param {Element} element */
    const viewOf = (element) => /** @type {Window & typeof globalThis} */ (element.ownerDocument.defaultView);

    /**
     * @param {Element} element
     * @param {string} types
     */
    function sendMouse(element, types) {
        const view = viewOf(element);
        const box = element.getBoundingClientRect();
        const place = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2, view, isPrimary: true };
        for (const type of types.split(" ")) {
            const spreads = !type.endsWith("enter");
            const options = { ...place, bubbles: spreads, cancelable: spreads, composed: spreads, pointerType: "mouse" };
            element.dispatchEvent(new view[type.startsWith("pointer") ? "PointerEvent" : "MouseEvent"](type, options));
        }
    }

    /**
     * @param {Element} element
     * @param {string} types
     */
    function send(element, types) {
        for (const type of types.split(" "))
            element.dispatchEvent(new (viewOf(element).Event)(type, { bubbles: true, composed: true }));
    }

    /** @param {Element} element */
    function hoverByScript(element) {
        sendMouse(element, "pointerover mouseover");
        for (let up = /** @type {Element | null} */ (element); up; up = up.parentElement)
            sendMouse(up, "pointerenter mouseenter");
        sendMouse(element, "pointermove mousemove");
    }

    /** @param {Element} element */
    function clickByScript(element) {
        hoverByScript(element);
        sendMouse(element, "pointerdown mousedown");
        /** @type {HTMLElement} */ (element).focus?.({ preventScroll: true });
        sendMouse(element, "pointerup mouseup");
        if (!element.matches(":disabled")) sendMouse(element, "click");
    }

    /**
     * Hears, until the move is finished, of events before the page's elements do.
     * @param {Element} element
     * @param {string} types
     * @param {(event: Event) => void} listener
     */
    function overhear(element, types, listener) {
        const listening = new AbortController();
        for (const type of types.split(" "))
            viewOf(element).addEventListener(type, listener, { capture: true, signal: listening.signal });
        return () => listening.abort();
    }

    /** @param {HTMLElement} field */
    function takesFocus(field) {
        sowl.bringIntoView(field, "nearest");
        field.focus();
        return /** @type {Document} */ (field.getRootNode()).activeElement === field;
    }

    /**
     * @param {Element} element
     * @param {string} selector
     */
    function fieldAt(element, selector) {
        const inner = [element, ...element.querySelectorAll("*")];
        for (const part of inner) {
            if (part.matches(selector)) return /** @type {any} */ (part);
            inner.push(...(part.shadowRoot?.querySelectorAll("*") ?? []));
        }
        return null;
    }

    /**
     * @param {HTMLSelectElement} list
     * @param {HTMLOptionElement} option
     * @returns {Move}
     */
    function choose(list, option) {
        const isOpen = (/** @type {HTMLOptionElement | undefined} */ one) => one && !one.matches(":disabled, [hidden]");
        const side = [-1, 1].find((step) => isOpen(list.options[option.index + step]));
        const byKey = side !== undefined && !list.multiple && isOpen(option) && takesFocus(list);
        // The key goes from a neighbour, so the page hears of no other choice.
        if (byKey) list.selectedIndex = option.index + side;
        return {
            key: byKey ? (side < 0 ? "ArrowDown" : "ArrowUp") : "",
            finish() {
                if (byKey && option.selected) return;
                if (byKey && list.selectedIndex !== option.index + side) return; // The page has answered the choice.
                option.selected = true;
                send(list, "input change");
            },
        };
    }

    /** @type {Record<string, (element: Element, text: string) => Move>} */
    const actions = {
        hover(element) {
            const target = sowl.targetIn(element);
            return { point: sowl.aimAt(target), finish: (hasPointed) => hasPointed || hoverByScript(target) };
        },
        click(element) {
            const [target, list] = [sowl.targetIn(element), element.closest("select")];
            if (list && element.localName === "option") return choose(list, /** @type {HTMLOptionElement} */ (element));
            // If the page moves at the last moment, no neighbour is clicked in the element's place.
            /** @type {boolean | undefined} */
            let isOnTarget;
            const stop = overhear(target, "pointerdown mousedown pointerup mouseup click", (event) => {
                isOnTarget ??= event.composedPath().includes(target);
                if (isOnTarget) return;
                event.preventDefault();
                event.stopImmediatePropagation();
            });
            return {
                point: target.localName === "select" ? null : sowl.aimAt(target),
                clicks: true,
                target,
                finish(hasPointed) {
                    stop();
                    if (hasPointed && isOnTarget !== false) return null;
                    return target.isConnected ? clickByScript(target) : "gone";
                },
            };
        },
        type(element, text) {
            const field = fieldAt(element, "input:not([type=hidden i]), textarea, [contenteditable]");
            if (!field) return { fault: "noField" };
            const hasParts = /^(date|time|datetime-local|month|week|range|color)$/.test(field.type);
            if (hasParts || field.readOnly || !takesFocus(field)) {
                field[field.isContentEditable ? "textContent" : "value"] = text;
                return { finish: () => send(field, "input keyup change") };
            }
            if (field.isContentEditable) viewOf(field).getSelection()?.selectAllChildren(field);
            else field.select();
            // A key for each letter would have a site search for each.
            const last = text.match(/[^\p{C}\u{10000}-\u{10ffff}]$/u)?.[0] ?? "";
            const key = text === "" ? "Backspace" : last;
            return { text: text.slice(0, text.length - last.length), key, finish: () => send(field, "change") };
        },
        select(element, text) {
            /** @type {HTMLSelectElement | null} */
            const list = fieldAt(element, "select");
            if (!list) return { fault: "noField" };
            const options = [...list.options];
            const option =
                options.find((one) => one.text === text) ??
                options.find((one) => one.value === text) ??
                options.find((one) => one.text.toLowerCase() === text.trim().toLowerCase());
            return option ? choose(list, option) : { fault: "noOption" };
        },
        submit(element) {
            const buttons = "button:not([type=button i], [type=reset i]), input[type=submit i], input[type=image i]";
            const field = /** @type {HTMLInputElement} */ (element);
            const isTyped = element.matches("input") && !element.matches(buttons);
            const form =
                element.localName === "form" ? element : (field.form ?? element.closest("form") ?? element.querySelector("form"));
            if (!form && !isTyped) return { fault: "noForm" };
            const button = element.matches(buttons) ? element : (form?.querySelector(buttons) ?? null);
            // A field may be named like the method.
            const sendForm = () => form && HTMLFormElement.prototype.requestSubmit.call(form, /** @type {HTMLElement} */ (button));
            if (!isTyped || !takesFocus(field))
                return button?.matches(":enabled") ? actions.click(button, "") : { finish: sendForm };
            // Scripts often listen for Enter, with or without a form. A form with no button may ignore it.
            /** @type {Event[]} */
            const heard = [];
            const stop = overhear(field, "keydown keypress submit click", (event) => heard.push(event));
            const isAnswered = (/** @type {Event} */ event) => event.defaultPrevented || !event.type.startsWith("key");
            return { key: "Enter", finish: () => (stop(), heard.some(isAnswered) || sendForm()) };
        },
        scroll: (element) => ({ finish: () => sowl.scrollThrough(element) }),
    };

    sowl.prepare = (name, id, text, documentId) => {
        const node = documentId === sowl.documentId() ? sowl.nodeOf(id) : null;
        const element =
            node === document ? document.documentElement : sowl.isElement(node) ? node : node?.parentElement;
        if (!element?.isConnected || !element.ownerDocument.defaultView) return { fault: "gone" };
        // A new window would be lost to the crawl.
        for (const link of element.ownerDocument.querySelectorAll("[target=_blank i], [target=_new i]"))
            link.removeAttribute("target");
        sowl.hasActed = true;
        sowl.order("act");
        current = actions[name](element, text);
        const { fault, point, clicks, key } = current;
        return { fault, point, clicks, key, text: current.text };
    };

    sowl.aimAgain = () => (current.target?.isConnected ? sowl.aimAt(current.target) : null);

    sowl.finish = async (hasPointed) => {
        sowl.closeGaps();
        const outcome = await current.finish?.(hasPointed);
        current = {};
        sowl.order("linger", 40);
        return outcome === "gone" ? outcome : null;
    };
})();
