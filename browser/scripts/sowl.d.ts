/** A selector as a scenario spells it. */
type Selector = string | { type: string; value: string | Selector[] };

/** How a selector finds its element, from the most to the least lasting. */
type Rank = "caption" | "guess" | "name" | "position";

interface Proposal {
    selector: Selector;
    rank: Rank;
}

/** Outlines around what one step matches. */
interface Mark {
    step: string;
    label: string;
    selected: boolean;
    /** The ids of the first and the last node of each match. */
    areas: [number, number][];
}

/** The editor's side of the channel. */
interface Bridge {
    noteChange(isNewDocument: boolean): void;
    noteGesture(gesture: string, detail: string): void;
}

/** What the scripts share with each other and offer to the editor. Pages cannot see it. */
interface Sowl {
    bridge?: Bridge;
    answer(name: keyof Sowl, parameters: unknown[]): string;

    generation: number;
    snapshot(): object;
    nodeOf(id: number): Node | undefined;
    idOf(node: Node): number | null;

    isFleeting(className: string): boolean;
    namesOf(element: Element): { strong: string[]; weak: string[] };
    describe(node: Node): string;

    canvas: HTMLCanvasElement | null;
    showMarks(generation: number, marks: Mark[]): void;
    showHover(node: Node | null): void;
    rectanglesOf(first: Node, last?: Node): DOMRect[];
    stepAt(x: number, y: number): string | undefined;

    captionsOf(node: Node, context: Node): { proposal: Proposal; holder: Node }[];
    pathsTo(element: Element, context: Node): Proposal[];
    proposeField(node: number, context: number): Proposal[];
    proposeRecords(node: number, context: number): Proposal[];
    proposeNextLink(node: number): Proposal[];

    setPicking(on: boolean): void;
    pointAt(x: number, y: number): void;
    pickAt(x: number, y: number): void;
    pickedId(): number | null;
    ancestry(): string[];
    widenPick(levels: number): void;
}

declare var sowl: Sowl;
declare const qt: { webChannelTransport: object };
declare class QWebChannel {
    constructor(transport: object, onReady: (channel: { objects: { bridge: Bridge } }) => void);
}

interface Document {
    adoptedStyleSheets: CSSStyleSheet[];
}
