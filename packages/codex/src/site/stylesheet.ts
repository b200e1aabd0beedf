export const STYLESHEET = `
:root { color-scheme: light dark; --page: #fff; --text: #1d2229; --quiet: #59636e; --line: #d5dae0; --panel: #f4f6f8;
  --link: #0b5cc4; --enforced: #17692f; --target: #fff3c4; }
@media (prefers-color-scheme: dark) {
  :root { --page: #14171c; --text: #e3e7ec; --quiet: #9ba5b1; --line: #363d47; --panel: #1e232a;
    --link: #7db5ff; --enforced: #6fd58a; --target: #3d3412; }
}
body { max-width: 52rem; margin: 0 auto; padding: 1.5rem 1rem 4rem; background: var(--page); color: var(--text);
  font: 1rem/1.6 system-ui, sans-serif; overflow-wrap: break-word; }
h1, h2, h3 { line-height: 1.25; margin: 1.6em 0 0.5em; }
a { color: var(--link); }
img { max-width: 100%; }
li { margin: 0.35rem 0; }
code, .slug { font-family: ui-monospace, monospace; }
code { font-size: 0.9em; }
pre, dl { padding: 0.75rem 1rem; border-radius: 6px; background: var(--panel); overflow-x: auto; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 0.2rem 1.25rem; font-size: 0.9rem; }
dt, nav, blockquote { color: var(--quiet); }
dd { margin: 0; }
blockquote { margin-left: 0; padding-left: 1rem; border-left: 3px solid var(--line); }
table { display: block; overflow-x: auto; border-collapse: collapse; }
th, td { padding: 0.45rem 1.5rem 0.45rem 0; border-bottom: 1px solid var(--line); vertical-align: top; }
th:not([align]) { text-align: left; }
.status { padding: 0.05rem 0.55rem; border: 1px solid; border-radius: 1rem; color: var(--quiet); font-size: 0.85rem; }
.approved { color: var(--link); }
.enforced { color: var(--enforced); }
.retired { text-decoration: line-through; }
.slug { display: inline-block; color: var(--quiet); font-size: 0.75rem; text-decoration: none; scroll-margin-top: 40vh; }
.slug::before { content: "#"; }
.slug:hover { text-decoration: underline; }
:has(> .slug:target) { background: var(--target); box-shadow: 0 0 0 0.25rem var(--target); }
`;
