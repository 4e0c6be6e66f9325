/** Outlines around what one step matches. */
interface Mark {
    step: string;
    label: string;
    /** Null for a step that gives no property. */
    colour: string | null;
    selected: boolean;
    /** The ids of the first and the last node of each match, in one list. Without it, the step keeps its areas. */
    areas?: number[];
    /** For each area, the part of its text that is the value, or nothing for all of it. */
    parts?: string[];
}

/** The editor's side of the channel. */
interface Bridge {
    noteChange(isNewDocument: boolean): void;
    noteGesture(gesture: string, detail: string): void;
}

/** Work of a page's scripts that may come again and again. */
interface Chore {
    name: string;
    /** For a timer. */
    period?: number;
    /** For a request. */
    url?: string;
    since: number;
    rounds: number;
    ranAt: number;
    /** The last event began it, or began what did. */
    isOfEvent: boolean;
    isEndless: boolean;
}

/** One round of a chore that has yet to end. */
interface Task {
    chore: Chore;
    round: number;
}

/** What the watcher of one frame says. */
interface WatchReport {
    isBusy: boolean;
    hasChanged: boolean;
    /** More than attributes changed. */
    hasNewContent: boolean;
    habits: string[];
    request: Chore | null;
    failure: { status: number; url: string } | null;
}

/** The names of chores that earlier pages had: requests that never ended, and work that never stopped repeating. */
interface Known {
    endless: string[];
    habits: string[];
}

interface Look {
    oldDocument: string;
    imports: string[];
    known: Known;
    mostBytes: number;
    /** The page is still loading, and only its size is of interest. */
    onlyWeighs: boolean;
    mayBeBusy: "never" | "withoutRequests" | "always";
}

/** What the scripts share with each other and offer to the program. Pages cannot see it. */
interface Sowl {
    bridge?: Bridge;
    answer(name: keyof Sowl, parameters: unknown[]): string;

    spell(value: unknown): string;

    generation: number;
    /** The document, and the frames and shadow roots of the last snapshot. */
    roots: (Document | ShadowRoot)[];
    snapshot(): object;
    documentId(): string;
    isElement(node: Node | null | undefined): node is Element;
    isText(node: Node | null | undefined): node is Text;
    innerRootOf(element: Element): Document | ShadowRoot | null;
    parentElementOf(node: Node): Element | null;
    nodeOf(id: number): Node | undefined;
    idOf(node: Node): number | null;

    // In the crawler's pages.
    hasActed: boolean;
    /** Frames that are about to load another document. */
    leaving: WeakSet<Document>;
    windows(): Window[];
    order(order: string, detail?: unknown): void;
    look(query: Look): object;
    /** The status and `Retry-After` of an answer in the cache. Null until it is read; one address to a document. */
    cachedHead(url: string): object | null;
    handOver(ids: number[]): unknown;
    goBack(steps: number): void;
    act(name: string, id: number, text: string, documentId: string): string;

    // In the editor's.
    /** `known` is the document's id and the generation of the snapshot that the editor has. */
    watchedSnapshot(known: string): object | null;
    /** In the capture phase, and in frames too. */
    listenEverywhere(type: string, listener: (event: Event) => void): void;
    setRecording(on: boolean): void;

    /** Has `isPending` until it is read, and no `body` if the cache has none. */
    firstAnswer(url: string): object;

    /** `json` is the text of a JSON document. */
    describeDocument(): { isWebPage: boolean; type: string; possibleData: string | null; json?: string | null };
    standInToken: string;
    /** The page is ours, and shows a document that is no web page. */
    isStandIn?: boolean;
    showDocument(generation: number, html: string, isDark: boolean): void;
    /** The attribute that an element of a stand-in shows. */
    attributeOf?(node: Node | null): string;

    /** They are left out of snapshots. */
    pointerClasses?: Set<string>;
    describe(node: Node): string;
    /** A selector for the element, its matches, and the nearest element that listens for clicks. */
    factsOf(node: Node): { selector: string; count: number; unseen: Element[]; listener: Element | null } | null;
    /** The text that a step reads from the node, without hidden parts or the marks that no reader sees. */
    seenTextOf(node: Node): string;
    isHidden(node: Node | null): boolean;

    canvas: HTMLCanvasElement | null;
    showMarks(generation: number, marks: Mark[], isProposal: boolean): void;
    /** Shows only `marks`, until it is called with an outdated generation. */
    frameRecord(generation: number, areas: number[], marks: Mark[], scrolls: boolean): void;
    showHover(node: Node | Range | null): void;
    /** Beside `box`, and clear of those that are `taken`. */
    roomForLabel(box: DOMRect, width: number, taken: DOMRect[]): DOMRect | null;
    reveal(generation: number, nodeId: number, lastId?: number): boolean | null;
    rectanglesOf(first: Node, last?: Node): DOMRect[];
    /** Where a frame's viewport begins in that of the page. */
    originOf(page: Document): { x: number; y: number };
    stepAt(x: number, y: number): string | undefined;

    setPicking(on: boolean): void;
    pointAt(x: number, y: number): void;
    pickAt(x: number, y: number): void;
    /** The element of the last pick, with what only the browser knows of it. */
    picked(): object | null;
    setMarking(on: boolean): void;
    clickNode(id: number): void;
    ancestry(): string[];
    widenPick(levels: number): void;
}

declare var sowl: Sowl;
declare const qt: { webChannelTransport: object };
declare class QWebChannel {
    constructor(transport: object, onReady: (channel: { objects: { bridge: Bridge } }) => void);
}

interface DocumentOrShadowRoot {
    adoptedStyleSheets: CSSStyleSheet[];
}
