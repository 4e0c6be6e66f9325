// Runs among the page's own scripts, and says which elements they listen to for clicks.
(() => {
    /** @type {WeakSet<EventTarget>} */
    const listening = new WeakSet();
    const { addEventListener: listen } = EventTarget.prototype;
    EventTarget.prototype.addEventListener = new Proxy(listen, {
        apply(add, target, parameters) {
            if (target instanceof Element && /^(click|mousedown|pointerdown)$/.test(parameters[0])) listening.add(target);
            return Reflect.apply(add, target, parameters);
        },
    });
    // Worlds share events and nothing else, so a cancelled event is the answer.
    /** @param {Event} event */
    function answer(event) {
        const [element] = event.composedPath();
        event.stopImmediatePropagation();
        if (listening.has(element) || /** @type {HTMLElement} */ (element).onclick) event.preventDefault();
    }
    listen.call(window, "sowl-listens", answer, true);
})();
