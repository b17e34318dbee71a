const storageKey = "sightline-" + talk.fingerprint;
const freshWork = () => ({name: "", stops: talk.stops.map(() => ({typed: [], chosen: [], tries: 0, solved: false, shown: false, reply: ""}))});

// Some tablets give a local file no storage. The page then works until it is closed.
function withStorage(use) {
    try {
        return use(localStorage);
    } catch {
        return null;
    }
}

let work = withStorage(storage => JSON.parse(storage.getItem(storageKey))) ?? freshWork();
let place = 0;
const save = () => withStorage(storage => storage.setItem(storageKey, JSON.stringify(work)));
const places = talk.stops.length + (talk.stops.some(stop => stop.kind) ? 1 : 0);

function viewPage(stop) {
    const diagram = make("img", {});
    const image = make("img", {alt: words.image});
    const counters = make("div", {className: "counters"});
    const caption = make("p", {className: "caption", "aria-live": "polite"});
    const label = make("b", {id: "label"});
    const slider = make("input", {type: "range", max: stop.views.length - 1, value: stop.start, "aria-label": words.step});
    slider.oninput = () => {
        const view = stop.views[slider.value];
        Object.assign(diagram, {src: talk.pictures[view.diagram], alt: view.summary});
        image.src = talk.pictures[view.image];
        counters.replaceChildren(...view.counters.map(([value, name, detail]) => make("div", {}, make("b", {}, value), name, make("small", {}, detail))));
        caption.replaceChildren(...coloured(view.caption));
        label.textContent = view.label;
    };
    slider.oninput();
    return make("div", {}, make("div", {className: "panes"}, diagram, make("div", {}, image, counters)), make("div", {className: "row"}, slider, label), caption);
}

function resultSheet() {
    const row = (tag, ...cells) => make("tr", {}, ...cells.map(cell => make(tag, {}, cell)));
    const rows = talk.stops.flatMap((stop, index) => {
        const done = work.stops[index];
        const result = stop.kind === "open" ? words.unmarked : done.solved ? words.right : done.shown ? words.shown : words.unsolved;
        return stop.kind ? row("td", `${index + 1}. ${stop.title}`, answerOf(stop, done), stop.kind === "open" ? "" : String(done.tries), result) : [];
    });
    const name = make("input", {type: "text", value: work.name});
    name.oninput = () => {
        work.name = name.value;
        save();
    };
    const clear = () => {
        work = confirm(words.clear + "?") ? freshWork() : work;
        draw();
    };
    return make("div", {}, make("label", {className: "row"}, words.name, name),
        make("table", {}, row("th", words.exercise, words.answer, words.tries, words.result), ...rows),
        make("div", {className: "row"}, make("button", {className: "main", onclick: () => print()}, words.print), make("button", {onclick: clear}, words.clear)));
}

const page = make("div", {});

function draw() {
    const focused = document.activeElement?.id;
    const go = (id, to, text) => make("button", {id, disabled: to < 0 || to >= places, "aria-current": to === place, onclick: () => {
        place = to;
        draw();
    }}, text);
    const stop = talk.stops[place];
    const content = !stop ? resultSheet() : stop.kind ? exercisePage(stop, work.stops[place], save, draw) : viewPage(stop);
    page.replaceChildren(make("h1", {}, talk.title),
        make("nav", {}, go("back", place - 1, words.back), go("next", place + 1, words.next),
            ...Array.from({length: places}, (_, to) => go("stop" + to, to, to < talk.stops.length ? String(to + 1) : words.results))),
        make("main", {}, make("h2", {}, stop?.title ?? words.results), content, make("p", {className: "note"}, stop?.note ?? "")));
    document.getElementById(focused)?.focus();
    save();
}

document.title = talk.title;
document.body.append(page);
draw();
