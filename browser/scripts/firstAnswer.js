// Gives the bytes that the browser got for this document, from its cache. It never asks the server.
(() => {
    const address = location.href.split("#")[0];
    /** @type {object | undefined} */
    let answer;

    /** @param {Blob} blob */
    function base64Of(blob) {
        return new Promise((resolve, reject) => {
            const reader = new FileReader();
            reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
            reader.onerror = reject;
            reader.readAsDataURL(blob.slice());
        });
    }

    async function read() {
        const response = await fetch(address, { cache: "only-if-cached", mode: "same-origin", redirect: "error" });
        const { ok, headers } = response;
        const body = ok ? await base64Of(await response.blob()) : undefined;
        return { type: headers.get("content-type"), links: headers.get("link"), body };
    }

    sowl.firstAnswer = (url) => {
        // A script has changed the address since.
        if (url !== address && !sowl.isStandIn) return {};
        if (!answer) {
            answer = { isPending: true };
            read().then(
                (found) => (answer = found),
                () => (answer = {}),
            );
        }
        return answer;
    };
})();
