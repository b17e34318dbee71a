// Reads a number as the program does; a test puts the same entries to both. Returns null for what is none.
function readNumber(typed, language, unit) {
    const parts = /^(?:(?:[a-z] ?)?[=≈~] ?|(?:ca\.?|etwa|rund|about) ?)?([-−–+])? ?([.,]?\d(?:[\d .,'’]*\d)?)\.?(?:(?:e| ?[*·×x] ?10 ?\^ ?)([-+]?\d{1,2}))?[ -]?(\D*)$/
        .exec(typed.trim().replace(/\s+/g, " ").toLowerCase());
    if (!parts)
        return null;
    const [, sign, digits, exponent, rest] = parts;

    const last = Math.max(digits.lastIndexOf("."), digits.lastIndexOf(","));
    const oneGroup = language === "de" ? /^[1-9]\d{0,2}\.\d{3}$/ : /^[1-9]\d{0,2},\d{3}$/;
    const hasFraction = last >= 0 && digits.indexOf(digits[last]) === last && !oneGroup.test(digits);
    const whole = hasFraction ? digits.slice(0, last) : digits;
    const fraction = hasFraction ? digits.slice(last + 1) : "";
    if (!/^(\d*|[1-9]\d{0,2}([ .,'’])\d{3}(\2\d{3})*)$/.test(whole) || !/^\d*$/.test(fraction))
        return null;

    const known = unit.toLowerCase();
    const isUnit = word => /^(|px|x|×|mal|fach|times|°)$/.test(word) || known.startsWith(word) || word.slice(0, -1) === known;
    const words = rest.replace(/\./g, " ").trim().split(/ +/);
    const power = [/^(k|tsd|tausend|thousand)$/, /^(m|mio|mill?|million(s|en)?)$/, /^(mrd|milliarden?|bn)$/].findIndex(name => name.test(words[0])) + 1;
    if (!isUnit(words.slice(power > 0 ? 1 : 0).join(" ")))
        return null;
    const size = Number(`0${whole.replace(/\D/g, "")}.${fraction}0e${3 * power + Number(exponent ?? 0)}`);
    return sign && sign !== "+" ? 0 - size : size;
}
