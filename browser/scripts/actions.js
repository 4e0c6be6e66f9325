// Does to an element what a user would, with the events that her mouse and keyboard would cause.
(() => {
    const controls = "a[href], button, input, select, textarea, label, summary, [onclick]";
    sowl.leaving = new WeakSet();
    sowl.hasActed = false;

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
            const options = {
                ...place,
                bubbles: spreads,
                cancelable: spreads,
                composed: spreads,
                pointerType: "mouse",
            };
            element.dispatchEvent(new view[type.startsWith("pointer") ? "PointerEvent" : "MouseEvent"](type, options));
        }
    }

    /**
     * @param {Element} element
     * @param {string} type
     * @param {string} [key]
     */
    function send(element, type, key) {
        const keyCode = key === "Enter" ? 13 : key?.toUpperCase().charCodeAt(0);
        const options = { bubbles: true, cancelable: true, composed: true, key, keyCode, which: keyCode };
        return element.dispatchEvent(new (viewOf(element)[key ? "KeyboardEvent" : "Event"])(type, options));
    }

    /**
     * What the pointer would be on: the innermost part, but not a control that is only a part of the element.
     * @param {Element} element
     */
    function aimAt(element) {
        element.scrollIntoView({ block: "center", behavior: /** @type {ScrollBehavior} */ ("instant") });
        if (element.matches("a[href], button, input, select, textarea")) return element;
        const inner = [...element.querySelectorAll(controls)];
        if (inner.length === 1 && inner[0].textContent?.trim() === element.textContent?.trim()) return inner[0];
        const box = element.getBoundingClientRect();
        const root = /** @type {Document} */ (element.getRootNode());
        const hit = root.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        return hit && element.contains(hit) && !inner.some((control) => control.contains(hit)) ? hit : element;
    }

    /** @param {Element} element */
    function hover(element) {
        const aim = aimAt(element);
        sendMouse(aim, "pointerover mouseover");
        for (let up = /** @type {Element | null} */ (aim); up; up = up.parentElement)
            sendMouse(up, "pointerenter mouseenter");
        sendMouse(aim, "pointermove mousemove");
        return aim;
    }

    /** A new window would be lost to the crawl. @param {Document} page */
    function keepInThisWindow(page) {
        for (const element of page.querySelectorAll("[target=_blank i], [target=_new i]"))
            element.removeAttribute("target");
    }

    /**
     * @param {Element} element
     * @param {string} selector
     */
    const fieldAt = (element, selector) =>
        /** @type {any} */ (element.matches(selector) ? element : element.querySelector(selector));

    /** @type {Record<string, (element: Element, text: string) => string | void>} These may give the name of a fault. */
    const actions = {
        hover: (element) => void hover(element),
        click(element) {
            const aim = hover(element);
            sendMouse(aim, "pointerdown mousedown");
            /** @type {HTMLElement} */ (aim).focus?.({ preventScroll: true });
            sendMouse(aim, "pointerup mouseup");
            if (!aim.matches(":disabled")) sendMouse(aim, "click");
        },
        type(element, text) {
            const field = fieldAt(element, "input:not([type=hidden i]), textarea, [contenteditable]");
            if (!field) return "noField";
            field.focus();
            send(field, "keydown", text.at(-1) ?? "Backspace");
            field[field.isContentEditable ? "textContent" : "value"] = text;
            send(field, "input");
            send(field, "keyup", text.at(-1) ?? "Backspace");
            send(field, "change");
        },
        select(element, text) {
            /** @type {HTMLSelectElement | null} */
            const list = fieldAt(element, "select");
            if (!list) return "noField";
            const options = [...list.options];
            const option =
                options.find((one) => one.text === text) ??
                options.find((one) => one.value === text) ??
                options.find((one) => one.text.toLowerCase() === text.trim().toLowerCase());
            if (!option) return "noOption";
            option.selected = true;
            send(list, "input");
            send(list, "change");
        },
        submit(element) {
            const field = /** @type {HTMLInputElement} */ (element);
            const isButton = element.matches("button:not([type=button i]), input[type=submit i], input[type=image i]");
            const isTyped = element.matches("input") && !isButton;
            // Scripts often listen for Enter, with or without a form.
            const goesOn = !isTyped || (send(element, "keydown", "Enter") && send(element, "keypress", "Enter"));
            if (isTyped) send(element, "keyup", "Enter");
            const form =
                element.localName === "form"
                    ? element
                    : (field.form ?? element.closest("form") ?? element.querySelector("form"));
            if (!form) return isTyped ? undefined : "noForm";
            const button = isButton ? element : form.querySelector("button:not([type]), [type=submit i]");
            // A field may be named like the method.
            if (goesOn) HTMLFormElement.prototype.requestSubmit.call(form, /** @type {HTMLElement} */ (button));
        },
        scroll(element) {
            const page = element.ownerDocument;
            const isPage = element === page.documentElement;
            const scrolls = (/** @type {Element} */ one) =>
                one.scrollHeight > one.clientHeight && /auto|scroll/.test(viewOf(one).getComputedStyle(one).overflowY);
            const behavior = /** @type {ScrollBehavior} */ ("instant");
            if (!isPage) element.scrollIntoView({ block: "end", behavior });
            const boxes = (isPage ? [...page.querySelectorAll("*")] : [element]).filter(scrolls);
            for (const box of isPage ? [...boxes, page.scrollingElement ?? element] : boxes) {
                box.scrollTo({ top: box.scrollHeight, behavior });
            }
            // A list that is too short to scroll asks for more all the same.
            if (isPage) page.dispatchEvent(new Event("scroll", { bubbles: true }));
            sowl.order("awaitFrames");
        },
    };

    sowl.goBack = (steps) => {
        sowl.order("act");
        history.go(-steps);
    };

    sowl.act = (name, id, text, documentId) => {
        const node = documentId === sowl.documentId() ? sowl.nodeOf(id) : null;
        const element =
            node === document ? document.documentElement : sowl.isElement(node) ? node : node?.parentElement;
        if (!element?.isConnected || !element.ownerDocument.defaultView) return "gone";
        keepInThisWindow(element.ownerDocument);
        for (const frame of sowl.windows().slice(1)) {
            const page = frame.document;
            frame.addEventListener("beforeunload", () => (sowl.leaving.add(page), sowl.order("change")), {
                once: true,
            });
        }
        sowl.hasActed = true;
        sowl.order("act");
        return actions[name](element, text) ?? "done";
    };
})();
