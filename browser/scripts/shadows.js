// Runs among the page's own scripts. No script can enter a closed shadow root, ours included, so each is made open and
// only looks closed to the page.
(() => {
    /** @type {WeakSet<ShadowRoot>} */
    const closed = new WeakSet();
    /**
     * @param {any} owner
     * @param {string} name
     * @param {(original: Function, self: any, all: any[]) => unknown} apply
     */
    function wrap(owner, name, apply) {
        const property = Object.getOwnPropertyDescriptor(owner, name);
        const part = property?.get ? "get" : "value";
        if (property) Object.defineProperty(owner, name, { [part]: new Proxy(property[part], { apply }) });
    }

    wrap(Element.prototype, "attachShadow", (attach, host, [options]) => {
        if (options?.mode !== "closed") return attach.call(host, options);
        const root = attach.call(host, { ...options, mode: "open" });
        closed.add(root);
        return root;
    });
    wrap(Element.prototype, "shadowRoot", (get, host) => (closed.has(get.call(host)) ? null : get.call(host)));
    wrap(ShadowRoot.prototype, "mode", (get, root) => (closed.has(root) ? "closed" : get.call(root)));

    /** @param {unknown} html */
    const opened = (html) =>
        typeof html === "string" ? html.replace(/(<template\s[^<>]*?shadowrootmode\s*=\s*["']?)closed/gi, "$1open") : html;
    for (const owner of [Element.prototype, ShadowRoot.prototype, Document]) {
        for (const name of ["setHTMLUnsafe", "parseHTMLUnsafe"])
            wrap(owner, name, (parse, self, [html, ...rest]) => parse.call(self, opened(html), ...rest));
    }
})();
