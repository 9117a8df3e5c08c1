// The script of a book from render-html --book. It puts page numbers into the table of contents,
// which no browser does by itself. To find them, it briefly lays the book out in columns that have
// the size of its pages.

function numberContents(): void {
  const book = document.querySelector(".book");
  const links = Array.from(document.querySelectorAll<HTMLAnchorElement>(".book nav a"));
  if (!book || links.length === 0) return;
  // A number of the right width stands in, as it may make an entry take another line.
  for (const link of links) link.dataset.page = "000";
  book.classList.add("counting-pages");
  const { left, width } = book.getBoundingClientRect();
  const pages = links.map((link) => {
    const heading = document.querySelector(`${link.hash} h2`);
    return Math.round(((heading?.getBoundingClientRect().left ?? left) - left) / width) + 1;
  });
  book.classList.remove("counting-pages");
  for (const [index, link] of links.entries()) link.dataset.page = String(pages[index]);
}

// Only a browser that has margin boxes prints a number on each page.
if ("CSSMarginRule" in window) addEventListener("beforeprint", numberContents);
