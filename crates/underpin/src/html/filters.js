const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const search = /** @type {HTMLInputElement} */ (form.querySelector("#search"));
const shown = /** @type {HTMLOutputElement} */ (form.querySelector("#shown"));

/** @param {Element | null} element */
const words = (element) => element?.textContent?.toLowerCase() ?? "";

const parts = [...document.querySelectorAll(".part")].map((part) => ({
  part,
  title: words(part.querySelector(".title")),
  items: [...part.querySelectorAll(".item")].map((item) => ({
    item,
    kind: item.getAttribute("data-kind"),
    text: words(item),
  })),
}));

function filter() {
  const query = search.value.trim().toLowerCase();
  const boxes = [...form.querySelectorAll(":checked")];
  const kinds = new Set(boxes.map((box) => box.getAttribute("value")));
  let count = 0;
  for (const { part, title, items } of parts) {
    let isEmpty = true;
    for (const { item, kind, text } of items) {
      const fits = title.includes(query) || text.includes(query);
      const isHidden = !(fits && kinds.has(kind));
      item.toggleAttribute("hidden", isHidden);
      isEmpty &&= isHidden;
    }
    part.toggleAttribute("hidden", isEmpty);
    count += isEmpty ? 0 : 1;
  }
  shown.value = `${count} of ${parts.length} shown`;
}

form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
filter();
