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
    since: number;
}

/** What the watcher of one frame says. */
interface WatchReport {
    isBusy: boolean;
    hasChanged: boolean;
    /** More than attributes changed. */
    hasNewContent: boolean;
    habits: string[];
    request: Chore | null;
    hasLateTimers: boolean;
    hasSetCookie: boolean;
    /** Its scripts may run again, by themselves or when the page is left. */
    mayGoOn: boolean;
    /** What scripts have thrown since the last report. */
    errors: { text: string; sources: string[] }[];
}

interface Known {
    /** The addresses of requests that will not end. */
    endless: string[];
    /** The names of chores that never stopped repeating on earlier pages. */
    habits: string[];
    /** Late timers are waited for. */
    isPatient: boolean;
}

interface Look {
    known: Known;
    /** Without new content, no snapshot is wanted. */
    needsNews: boolean;
    isFramed?: boolean;
    mayBeBusy: "never" | "withoutRequests" | "always";
}

interface Point {
    x: number;
    y: number;
}

/** What the browser's mouse and keyboard are to do for an event, in this order. */
interface Move {
    fault?: string;
    /** Null if the mouse cannot reach the element. */
    point?: Point | null;
    clicks?: boolean;
    text?: string;
    key?: string;
    target?: Element;
    /** Does by script what is left. */
    finish?(hasPointed: boolean): unknown;
}

/** Where things are, in the editor's window. */
interface Layout {
    body(): Element;
    /** Of the siblings from one to the other, in their own frame's window. */
    boxesOf(first: Node, last: Node): DOMRect[];
    boxesOfRange(range: Range): DOMRect[];
    elementAt(x: number, y: number): Element | null;
    caretAt(x: number, y: number): Range | null;
    isBlock(element: Element): boolean;
    isSeen(element: Element): boolean;
    scrollTo(element: Element, block: ScrollLogicalPosition): void;
    scrollBy(top: number): void;
}

/** A snapshot of the crawler's, with how it was drawn. */
interface Picture {
    documentId: string;
    tokens: unknown[];
    /** By id. An element has x, y, width, height and whether it is a block; a text has the first four, the offset and the length of each word. */
    boxes: number[][];
    /** Images in base 64, one below the other. */
    tiles: string[];
    width: number;
    height: number;
}

/** What the scripts share with each other and offer to the program. Pages cannot see it. */
interface Sowl {
    bridge?: Bridge;
    answer(name: keyof Sowl, parameters: unknown[]): string | Promise<string>;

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
    /** Each with `=` before it, and whether it is in sight. */
    textsOfPage(): Record<string, boolean>;

    // In the crawler's pages.
    hasActed: boolean;
    /** This is a frame of another origin than that around it. */
    isFramed?: boolean;
    windows(): Window[];
    order(order: string, detail?: unknown): void;
    look(query: Look): object;
    handOver(ids: number[]): unknown;

    /** What a click on the element is for: its link, if that is all it holds. */
    targetIn(element: Element): Element;
    aimAt(element: Element): Point | null;
    /** From the window of the frame with this id to ours. */
    pointThrough(id: number, point: Point): Point | null;
    closeGaps(): void;
    awaitFrames(): Promise<unknown>;
    /** The next step of scrolling goes on from where the page was before. */
    bringIntoView(element: Element, block: ScrollLogicalPosition): void;
    /** Takes every box to its start, or to where the last step left it. */
    rewind(toStart: boolean): { hasMoved: boolean };
    scrollOn(isFirstStep: boolean): { hasMoved: boolean; wheel?: Point };
    scrollThrough(element: Element): Promise<void>;
    prepare(name: string, id: number, text: string, documentId: string): Move;
    aimAgain(): Point | null;
    /** See `Picture`. `frameBox` is where this frame is on the page. */
    boxes(size: number, frameBox: number[] | null): number[][];
    scrollToTop(): void;
    finish(hasPointed: boolean): Promise<"gone" | null>;

    // In the editor's.
    /** `known` is the document's id and the generation of the snapshot that the editor has. */
    watchedSnapshot(known: string): object | null;
    /** In the capture phase, and in frames too. */
    listenEverywhere(type: string, listener: (event: Event) => void): void;
    setRecording(on: boolean): void;
    storage(): object | null;

    layout: Layout;
    /** How many of the texts that the crawler shows are hidden here, or not here at all. */
    compareTexts(ofCrawler: Record<string, boolean>): object;
    /** Null takes it away. */
    showPicture(picture: Picture | null): void;
    /** The snapshot of the picture that is shown, and the element that shows it. */
    picture?: { documentId: string } | null;
    cover?: Element | null;
    showAddress(url: string): void;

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
