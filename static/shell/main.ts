// The shell: joins the editor, the hex view and the rest of the page to Go.

import { listenForActions } from "./actions.ts";
import { Activity } from "./activity.ts";
import { draftList } from "./draft-list.ts";
import { Drafts } from "./drafts.ts";
import { Editor } from "./editor.ts";
import { showIfEmbedded } from "./embed.ts";
import { Engine } from "./engine.ts";
import { features } from "./features.ts";
import { save } from "./files.ts";
import { HexView } from "./hex.ts";
import { keepForOffline } from "./offline.ts";
import { appEvent, type Effects } from "./protocol.ts";
import { element, placeRegion } from "./regions.ts";
import { showFirstDocument, startWithoutLink } from "./start.ts";
import { TabView } from "./tab-view.ts";
import { restoreTheme, toggleTheme } from "./theme.ts";

const effects: Effects = {
  "resend-text": resendText,
  "mark-text": ({ ranges }) => editor.underline(ranges),
  "reveal-text": ({ ranges: [span] }) => span && editor.reveal(span),
  "fold-text": ({ ranges }) => editor.fold(ranges),
  "focus-text": () => editor.focus(),
  focus: ({ value }) => element(value).focus(),
  "frame-hex": ({ offset, ranges: [kept] }) => kept && hex.frame(offset, kept),
  "draw-block": ({ offset, value }) => hex.draw(offset, value),
  "draw-row": ({ offset, value }) => hex.drawRow(offset, value),
  "select-bytes": ({ ranges }) => hex.select(ranges),
  // A cursor that has moved on since is not pulled back.
  "reveal-byte": ({ offset }) => engine.isWaiting("byte") || hex.reveal(offset),
  "save-bytes": ({ value, data }) => save(value, data),
  "save-text": ({ value }) => save(value, editor.text()),
  "show-last": () => startWithoutLink(engine, drafts),
  present: ({ value }) => document.documentElement.classList.toggle("presenting", value !== ""),
  "toggle-theme": toggleTheme,
};

const activity = new Activity();
const engine: Engine = new Engine({
  show(reply) {
    for (const region of reply.regions) placeRegion(region);
    // With :has() in its place, every row that scrolls in would restyle the page.
    document.body.classList.toggle("stale-bytes", element("hex-state").querySelector(".stale") !== null);
    for (const effect of reply.effects) effects[effect.kind]?.(effect);
  },
  setState(state) {
    if (document.body.dataset.state === "loading") void keepForOffline();
    if (state === "busy") {
      activity.begin();
    } else {
      activity.end();
      drafts.saveIfShort();
    }
    document.body.dataset.state = state;
  },
  working: (event) => activity.working(event),
  resumeEvent: () => drafts.resumeEvent(),
  resumed(fatalAction) {
    sendScroll();
    drafts.sendTrouble();
    view.send();
    // A text that stopped Go would stop it again, so that one waits for an edit.
    if (fatalAction !== "text" && fatalAction !== "finish") sendText();
    engine.send(() => appEvent("restarted"));
  },
  fail(error) {
    activity.end();
    element("failure-reason").textContent = error instanceof Error ? error.message : String(error);
    element("failure").hidden = false;
  },
});

function sendText(): void {
  engine.sendNewest("text", () => editor.changes());
}

// The events that are waiting count on Go having the text, unless a newer one is among them.
function resendText(): void {
  editor.forgetSent();
  if (engine.isWaiting("text")) return;
  sendText();
  engine.advance("text");
}

function sendCaret(): void {
  engine.sendNewest("caret", () => {
    const start = editor.caret();
    return start === undefined ? undefined : { start };
  });
}

function sendScroll(): void {
  engine.sendNewest("scroll", () => hex.wantedBlocks());
}

restoreTheme();
showIfEmbedded();
const editor = new Editor(element("editor"), {
  typing: (changes) => engine.sendIfIdle("text", changes),
  edited: sendText,
  caretMoved: sendCaret,
});
const hex = new HexView({ scrolled: sendScroll, cursorMoved: (start) => engine.sendNewest("byte", () => ({ start })) });
const drafts = new Drafts({ engine, editor, hex });
const view = new TabView(engine);
Object.assign(effects, drafts.effects, draftList(engine, drafts), view.effects);
for (const install of features) Object.assign(effects, install({ engine, editor, hex }));
sendScroll();
view.send();
engine.start(showFirstDocument(engine, drafts));
listenForActions((make) => engine.send(make));
