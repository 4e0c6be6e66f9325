// Tells the editor of what this page uses and the editor's browser may lack. The crawler's own rendering then decides.
(() => {
    const shareOfMainFrame = 0.4;
    /** @type {[string, RegExp, () => boolean][]} What a style sheet says, and whether this browser can do it. */
    const features = [
        ["layout", /\(\s*(width|height)\s*[<>]|[<>]=?\s*(width|height)\s*[<>)]/, () => matchMedia("(width>=0px)").matches],
        ["layout", /[{;}]\s*&|{[^{}]*;\s*@media/, () => CSS.supports("selector(&)")],
        ["layout", /:has\(/, () => CSS.supports("selector(:has(a))")],
        ["layout", /@container/, () => CSS.supports("container-type: size")],
        ["layout", /@scope/, () => "CSSScopeRule" in globalThis],
        ["layout", /\d[dsl]vh\b/, () => CSS.supports("height: 1dvh")],
        ["colours", /oklch\(|oklab\(/, () => CSS.supports("color: oklch(0 0 0)")],
        ["colours", /light-dark\(/, () => CSS.supports("color: light-dark(red, red)")],
    ];

    /** Never from the server. @param {CSSStyleSheet} sheet */
    async function sourceOf({ href, ownerNode }) {
        if (!href) return ownerNode?.textContent ?? "";
        if (!href.startsWith(`${location.origin}/`)) return "";
        return fetch(href, { cache: "only-if-cached", mode: "same-origin" }).then(
            (answer) => answer.text(),
            () => "",
        );
    }

    /** @param {HTMLIFrameElement} frame */
    const isMainFrame = (frame) =>
        !frame.contentDocument && frame.clientWidth * frame.clientHeight > shareOfMainFrame * innerWidth * innerHeight;

    /** @type {WeakSet<CSSStyleSheet>} */
    const read = new WeakSet();
    const told = new Set();
    /** @param {string} doubt */
    const tell = (doubt) => told.has(doubt) || !sowl.bridge || (told.add(doubt), sowl.bridge.noteGesture("doubt", doubt));

    async function check() {
        if (sowl.isStandIn || !sowl.bridge) return;
        if ([...document.querySelectorAll("iframe")].some(isMainFrame)) tell("frame");
        if (document.querySelector("template[shadowrootmode]")) tell("layout");
        const lacking = features.filter(([, , isSupported]) => !isSupported());
        for (const sheet of lacking.length > 0 ? document.styleSheets : []) {
            const source = read.has(sheet) ? "" : await sourceOf(sheet);
            read.add(sheet);
            for (const [doubt, pattern] of lacking) if (pattern.test(source)) tell(doubt);
            // A sheet that the cache has not kept still shows which of its conditions were not understood.
            const rules = source || !sheet.href?.startsWith(`${location.origin}/`) ? [] : [...sheet.cssRules];
            if (rules.some((rule) => /@media (not all|\(\w+\s*[<>])/.test(rule.cssText))) tell("layout");
        }
    }

    // Scripts add styles and frames of their own.
    addEventListener("load", () => [100, 2000].forEach((delay) => setTimeout(check, delay)), { once: true });

    sowl.compareTexts = (ofCrawler) => {
        const own = sowl.textsOfPage();
        const shown = Object.keys(ofCrawler).filter((text) => ofCrawler[text]);
        return {
            shown: shown.length,
            hidden: shown.filter((text) => own[text] === false).length,
            absent: shown.filter((text) => !(text in own)).length,
            isInUse: document.querySelector("input[type=password i], input:focus, textarea:focus") !== null,
        };
    };

    sowl.storage = () => {
        try {
            return { origin, localStorage: { ...localStorage }, sessionStorage: { ...sessionStorage } };
        } catch {
            return null; // The page has no origin.
        }
    };
})();
