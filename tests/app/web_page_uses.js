// What web_page_test.cpp does to the exported page. Each function returns what it saw.
const one = selector => document.querySelector(selector);
const text = selector => one(selector).textContent;

function enter(input, value) {
    input.value = value;
    input.dispatchEvent(new Event("input"));
}

function readTitlesAndNote() {
    return [document.title, text("h1"), text("h2"), text(".note"), one("#injected") === null,
        performance.getEntriesByType("resource").length];
}

function slideToTheEnd() {
    const [label, picture] = [text("#label"), one("img").src];
    enter(one("input[type=range]"), 99);
    return [label, text("#label"), one("img").src !== picture, text(".caption").includes("Spalte 320")];
}

function doHomework(choice, order, set) {
    const replies = [];
    const next = () => one("#next").click();
    const tap = items => items.forEach(item => one("#item" + item).click());
    const check = () => {
        one("#check").click();
        replies.push(text("#reply").slice(0, 10));
    };

    next();
    for (const entries of [["viele", "500"], ["2 Mio.", "499"], ["2.000.000", "500 Takte"]]) {
        entries.forEach((entry, place) => enter(document.querySelectorAll("input")[place], entry));
        check();
    }
    next();
    for (const items of [[(choice[0] + 1) % 4], choice]) {
        tap(items);
        check();
    }
    next();
    for (const items of [[...order].reverse(), [...order, ...order]]) {
        tap(items);
        check();
    }
    next();
    tap(set);
    one("#solution").click();
    next();
    const rows = [...document.querySelectorAll("tr")].slice(1);
    return [replies.join("|"), rows.map(row => row.cells[2].textContent + " " + row.cells[3].textContent).join("|")];
}

function readInBothLanguages(...entries) {
    return ["en", "de"].flatMap(language => entries.map(entry => readNumber(entry, language, "Takte")));
}

function report(use, values) {
    onload = () => document.documentElement.textContent = `SEEN${encodeURIComponent(JSON.stringify(use(...values)))}SEEN`;
}
