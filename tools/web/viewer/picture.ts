// The dialog that shows the position as a PNG picture, to save, copy or share. The picture is a
// plain image, because a long press on one saves it even in a browser that ignores downloads, as
// those inside chat programs do.
import { button, fill, html, select } from "./dom";
import { Drawing } from "./drawing";
import type { Appearance, BoardShapes, Scene, Theme } from "./drawing";
import type { Translator } from "./language";

/** Twice the width of the program's pictures, as a phone's screen has small pixels. */
const PICTURE_WIDTH = 1200;

export interface PictureRequest {
  scene: Scene;
  appearance: Appearance;
  /** The file's name, without its extension. */
  name: string;
}

/** Paints a scene on a canvas. */
async function painted(drawing: Drawing, scene: Scene): Promise<HTMLCanvasElement> {
  const size = {
    width: PICTURE_WIDTH,
    height: Math.round((PICTURE_WIDTH * drawing.height) / drawing.width),
  };
  const picture = drawing.picture(scene);
  // The height is rounded, and the board must still reach every edge.
  picture.setAttribute("preserveAspectRatio", "none");
  for (const [name, pixels] of Object.entries(size)) picture.setAttribute(name, String(pixels));
  const source = new XMLSerializer().serializeToString(picture);
  const image = html("img", { src: `data:image/svg+xml,${encodeURIComponent(source)}` });
  await image.decode();
  const canvas = html("canvas", size);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas;
}

export class PictureDialog {
  readonly element: HTMLDialogElement;
  private readonly image = html("img");
  private readonly actions = html("div", { class: "tools" });
  private readonly status = html("p", { role: "status" });
  private readonly theme: HTMLSelectElement;
  private request: PictureRequest | undefined;
  /** Counts the pictures that were begun, so that a slow one cannot replace a later one. */
  private serial = 0;

  constructor(
    private readonly translator: Translator,
    private readonly shapes: BoardShapes,
    close: () => void,
  ) {
    const themes: Record<Theme, string> = {
      wood: translator.tr("Wooden board"),
      white: translator.tr("White board"),
      mono: translator.tr("Black and white"),
    };
    this.theme = select(translator.tr("Colours"), themes, () => void this.draw());
    this.image.alt = translator.tr("Picture");
    this.element = html(
      "dialog",
      { class: "picture", "aria-label": this.image.alt },
      this.image,
      this.status,
      this.actions,
      html("div", { class: "tools" }, this.theme, button({}, close, translator.tr("Close"))),
    );
  }

  /** Makes the picture that the dialog shows when it is opened. */
  prepare(request: PictureRequest): void {
    if (!this.request) this.theme.value = request.appearance.theme;
    this.request = request;
    this.image.removeAttribute("src");
    void this.draw();
  }

  private async draw(): Promise<void> {
    const { translator, request } = this;
    if (!request) return;
    const serial = ++this.serial;
    fill(this.actions);
    const appearance = { ...request.appearance, theme: this.theme.value as Theme };
    const drawing = new Drawing(this.shapes, appearance);
    const canvas = await painted(drawing, request.scene).catch(() => undefined);
    const blob = canvas && (await new Promise<Blob | null>((done) => canvas.toBlob(done)));
    if (serial !== this.serial) return;
    if (!canvas || !blob) {
      this.status.textContent = translator.tr("This browser could not make the picture.");
      return;
    }
    this.image.src = canvas.toDataURL();
    this.status.textContent = translator.tr("On a phone, press and hold the picture to save it.");
    // Windows allows none of these characters in a name.
    const name = `${request.name.replace(/[<>:"/\\|?*\p{Cc}]/gu, "_")}.png`;
    const file = new File([blob], name, { type: blob.type });
    const canShare = "canShare" in navigator && navigator.canShare({ files: [file] });
    fill(
      this.actions,
      html("a", { href: this.image.src, download: name }, translator.tr("Save")),
      button({}, () => void this.copy(blob), translator.tr("Copy")),
      canShare && button({}, () => void this.share(file), translator.tr("Share…")),
    );
  }

  private async copy(blob: Blob): Promise<void> {
    try {
      await navigator.clipboard.write([new ClipboardItem({ [blob.type]: blob })]);
      this.status.textContent = this.translator.tr("Copied");
    } catch {
      this.status.textContent = this.translator.tr(
        "This browser will not copy it. Press and hold the picture, or right-click it.",
      );
    }
  }

  private async share(file: File): Promise<void> {
    try {
      await navigator.share({ files: [file] });
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError"))
        this.status.textContent = this.translator.tr("This browser will not share such a file.");
    }
  }
}
