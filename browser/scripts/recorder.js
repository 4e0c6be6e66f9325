// Record mode: reports the user's clicks, typing and choices, and lets them through to the page.
(() => {
    const controls = "a, button, input, summary, [onclick], [role=button], [role=link], [role=tab]";
    const typed =
        "textarea, input:not([type=button i], [type=submit i], [type=image i], [type=reset i], [type=checkbox i], [type=radio i], [type=file i])";
    let isRecording = false;
    let isSubmitting = false;
    /** @type {HTMLInputElement | null} */
    let typedIn = null;
    /** A button may show a password by changing the field's type. */
    const secretFields = new WeakSet();

    /**
     * The page may be gone before the editor could ask it anything, so all goes along.
     * @param {string} event
     * @param {Element} element
     * @param {string} [text]
     */
    function report(event, element, text) {
        const snapshot = sowl.snapshot();
        const isSecret = secretFields.has(element);
        const record = { event, text, isSecret, snapshot, node: sowl.idOf(element) };
        sowl.bridge?.noteGesture("record", sowl.spell(record));
    }

    function reportTyping() {
        if (typedIn?.isConnected)
            report("type", typedIn, typedIn.isContentEditable ? typedIn.innerText : typedIn.value);
        typedIn = null;
    }

    /** @type {Record<string, (element: Element, event: Event) => void>} */
    const listeners = {
        input(element) {
            if (element !== typedIn) reportTyping();
            if (element.matches(`${typed}, [contenteditable]`)) typedIn = /** @type {HTMLInputElement} */ (element);
            // Unlike `change`, this event leaves a shadow root.
            if (element.matches("select"))
                report("select", element, /** @type {HTMLSelectElement} */ (element).selectedOptions[0]?.text);
        },
        focusout: reportTyping,
        keydown(element, event) {
            const isLine = element.matches(typed) && !element.matches("textarea");
            if (!isLine || /** @type {KeyboardEvent} */ (event).key !== "Enter") return;
            reportTyping();
            report("submit", element);
            isSubmitting = true;
        },
        click(element, event) {
            // The browser itself clicks a form's button after Enter, and a field after its label.
            if (isSubmitting && /** @type {MouseEvent} */ (event).detail === 0) return;
            const control = element.closest("label")?.control;
            const isInField = element.closest(`${typed}, select, [contenteditable]`) !== null;
            if ((control && control !== element) || isInField || element.matches("html, body")) return;
            reportTyping();
            report("click", element.closest(controls) ?? element);
        },
    };

    for (const [type, listener] of Object.entries(listeners)) {
        sowl.listenEverywhere(type, (event) => {
            const element = /** @type {Node} */ (event.composedPath()[0]);
            if (!event.isTrusted || !sowl.isElement(element)) return;
            const secrets =
                "[type=password i], [autocomplete*=password i], [autocomplete=one-time-code i], [autocomplete^=cc- i]";
            for (const field of /** @type {Document} */ (element.getRootNode()).querySelectorAll(secrets))
                secretFields.add(field);
            isSubmitting &&= type !== "keydown";
            if (isRecording) listener(element, event);
        });
    }

    sowl.setRecording = (on) => {
        reportTyping();
        isRecording = on;
    };
})();
