/** Turns the user's logo into a small PNG, which can neither run nor load anything. */

export const MAX_LOGO_MEGABYTES = 2;
export const LOGO_TYPES = ["image/png", "image/jpeg", "image/webp", "image/gif", "image/svg+xml"];

/** Sharp in print, at the size that the report gives it. */
const BOX = { width: 800, height: 200 };

export type LogoReading = { png: string } | { refusal: "tooLarge" | "unreadable" };

export async function readLogo(file: File): Promise<LogoReading> {
  if (file.size > MAX_LOGO_MEGABYTES * 2 ** 20) return { refusal: "tooLarge" };
  try {
    const image = new Image();
    image.src = await dataUrlOf(file);
    await image.decode();
    // An SVG need not state a size.
    const [width, height] = [image.naturalWidth || BOX.width, image.naturalHeight || BOX.height];
    const fitting = Math.min(BOX.width / width, BOX.height / height);
    const scale = file.type === "image/svg+xml" ? fitting : Math.min(1, fitting);
    const canvas = document.createElement("canvas");
    canvas.width = Math.max(1, Math.round(width * scale));
    canvas.height = Math.max(1, Math.round(height * scale));
    const context = canvas.getContext("2d");
    if (!context) return { refusal: "unreadable" };
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    return { png: canvas.toDataURL("image/png") };
  } catch {
    return { refusal: "unreadable" };
  }
}

function dataUrlOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
