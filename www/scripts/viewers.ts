/** The programs that the tests need besides Chromium: to open the page and its exports, and to run students' code. */

import { announce, output, run } from "./run";

/** How to tell that each is there, and its Debian packages. */
const VIEWERS = {
  TeX: {
    probe: ["kpsewhich", "beamer.cls", "tikz.sty", "lmodern.sty"],
    packages: ["texlive-latex-base", "texlive-latex-recommended", "texlive-pictures", "lmodern"],
  },
  Poppler: { probe: ["pdftotext", "-v"], packages: ["poppler-utils"] },
  LibreOffice: { probe: ["soffice", "--version"], packages: ["libreoffice-impress"] },
  Python: { probe: ["python3", "--version"], packages: ["python3"] },
  Firefox: { probe: ["firefox", "--version"], packages: ["firefox-esr"] },
  WebKit: {
    probe: ["which", "WebKitWebDriver", "xvfb-run"],
    packages: ["webkit2gtk-driver", "xvfb", "xauth"],
  },
};

export type Viewer = keyof typeof VIEWERS;

function isThere({ probe: [program = "", ...parameters] }: { probe: string[] }): boolean {
  return output(program, ...parameters) !== undefined;
}

export function lacks(...names: Viewer[]): boolean {
  return !names.every((name) => isThere(VIEWERS[name]));
}

/** They are large and system-wide, so only a machine that is ours to change gets them. */
export function installViewers(): void {
  const missing = Object.entries(VIEWERS).filter(([, viewer]) => !isThere(viewer));
  if (missing.length === 0) return;
  const names = missing.map(([name]) => name).join(", ");
  const packages = missing.flatMap(([, viewer]) => viewer.packages);
  if (process.getuid?.() !== 0 || !output("apt-get", "--version")) {
    return announce(`Skipping the tests that need ${names}. On Debian: ${packages.join(" ")}`);
  }
  announce(`Installing ${names}`);
  run("apt-get", "update");
  run("apt-get", "install", "--yes", "--no-install-recommends", ...packages);
}
