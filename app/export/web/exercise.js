const talk = JSON.parse(document.getElementById("talk").textContent);
const words = talk.words;

// Strings among the children become text nodes, so nothing in a name or note is ever read as HTML.
function make(tag, attributes, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes))
        name.startsWith("aria") ? element.setAttribute(name, value) : element[name] = value;
    element.append(...children);
    return element;
}

function coloured(spans) {
    return spans.map(([text, role]) => role ? make("b", {style: "color:" + talk.colours[role]}, text) : text);
}

// Returns null while the answer is unfinished.
function mark(stop, work) {
    if (stop.kind === "number") {
        const entries = stop.blanks.map((blank, place) => readNumber(work.typed[place] ?? "", talk.language, blank.unit));
        if (entries.includes(null))
            return null;
        const fits = (place, value) => Math.abs(entries[place] - value) <= stop.blanks[place].tolerance + 1e-9;
        const wrong = stop.blanks.findIndex((blank, place) => !fits(place, blank.value));
        return {right: wrong < 0, feedback: stop.blanks[wrong]?.mistakes.find(mistake => fits(wrong, mistake.value))?.feedback};
    }
    if (work.chosen.length < (stop.kind === "order" ? stop.right.length : 1))
        return null;
    const given = stop.kind === "order" ? work.chosen : [...work.chosen].sort((a, b) => a - b);
    return {right: given.join() === stop.right.join(), feedback: stop.items[given.find(item => !stop.right.includes(item))]?.feedback};
}

function answerOf(stop, work) {
    return stop.items.length > 0 ? work.chosen.map(item => stop.items[item].label).join(", ") : work.typed.join("; ");
}

function numberField(blank, place, work, isClosed, save) {
    const echo = make("span", {className: "echo"});
    const showEcho = () => {
        const typed = work.typed[place] ?? "";
        const value = readNumber(typed, talk.language, blank.unit);
        const digits = value?.toLocaleString("en", {maximumFractionDigits: 12}).replace(/,/g, "\u00a0").replace(".", talk.language === "de" ? "," : ".");
        echo.textContent = typed.trim() === "" ? "" : value === null ? words.noNumber : `${words.readAs} ${digits}`;
    };
    showEcho();
    const input = make("input", {type: "text", size: 12, value: work.typed[place] ?? "", readOnly: isClosed});
    input.oninput = () => {
        work.typed[place] = input.value;
        showEcho();
        save();
    };
    return make("label", {className: "row"}, blank.label || words.answer, input, blank.unit, echo);
}

function itemButtons(stop, work, isClosed, redraw) {
    return make("div", {className: "row"}, ...stop.items.map((item, place) => {
        const rank = work.chosen.indexOf(place);
        const choose = () => {
            work.chosen = stop.kind === "choice" ? [place] : rank < 0 ? [...work.chosen, place] : work.chosen.filter(other => other !== place);
            work.reply = "";
            redraw();
        };
        return make("button", {id: "item" + place, "aria-pressed": rank >= 0, disabled: isClosed, onclick: choose},
            stop.kind === "order" && rank >= 0 ? `${rank + 1}. ${item.label}` : item.label);
    }));
}

function exercisePage(stop, work, save, redraw) {
    const isClosed = work.solved || work.shown;
    const check = () => {
        const verdict = mark(stop, work);
        work.tries += verdict ? 1 : 0;
        work.solved = Boolean(verdict?.right);
        work.reply = !verdict ? words.unfinished : verdict.right ? words.right : `${words.wrong} ${verdict.feedback ?? ""}`;
        redraw();
    };
    const act = change => () => {
        Object.assign(work, change);
        redraw();
    };
    const ownWords = make("textarea", {rows: 5, "aria-label": words.answer, value: work.typed[0] ?? "", readOnly: isClosed});
    ownWords.oninput = () => {
        work.typed[0] = ownWords.value;
        save();
    };
    const buttons = [make("button", {id: "hint", onclick: act({reply: stop.hint})}, words.hint),
        make("button", {id: "solution", onclick: act({shown: true, reply: ""})}, words.solution)];
    if (stop.kind !== "open")
        buttons.unshift(make("button", {id: "check", className: "main", onclick: check}, words.check));

    const question = make("div", {},
        make("p", {}, ...coloured(stop.prompt), stop.kind === "order" ? " " + words.inOrder : ""),
        ...stop.blanks.map((blank, place) => numberField(blank, place, work, isClosed, save)),
        stop.kind === "open" ? ownWords : itemButtons(stop, work, isClosed, redraw),
        make("div", {className: "row"}, ...isClosed ? [] : buttons),
        make("p", {id: "reply", className: "callout", "aria-live": "polite"}, work.reply),
        make("p", {className: "callout"}, isClosed ? (stop.answer && stop.answer + ". ") + stop.solution : ""));
    return "figure" in stop ? make("div", {className: "panes"}, make("img", {src: talk.pictures[stop.figure], alt: stop.summary}), question) : question;
}
