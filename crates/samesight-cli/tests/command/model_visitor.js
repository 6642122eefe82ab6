// Uses a report's model as a person would, and returns what it saw.
async function visitModel() {
  const canvas = document.getElementById("scene");
  const box = canvas.getBoundingClientRect();
  const middle = { clientX: box.left + box.width / 2, clientY: box.top + box.height / 2, bubbles: true };
  const look = () => {
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    const count = (isMeant) => pixels.filter((pixel) => isMeant(pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255)).length;
    return {
      drawn: pixels.filter((pixel) => pixel !== BACKGROUND).length,
      cameras: count((red, green, blue) => red > 200 && green < 115 && blue < 85),
      chosen: count((red, green, blue) => red > 240 && green > 210 && blue < 85),
      hash: pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0, 0),
    };
  };
  const start = look();
  canvas.dispatchEvent(new PointerEvent("pointerdown", { ...middle, buttons: 1 }));
  canvas.dispatchEvent(new PointerEvent("pointermove", { ...middle, clientX: middle.clientX + 80, buttons: 1 }));
  canvas.dispatchEvent(new PointerEvent("pointerup", middle));
  const orbited = look();
  canvas.dispatchEvent(new WheelEvent("wheel", { ...middle, deltaY: 1000 }));
  const zoomedOut = look();
  document.getElementById("scene-reset").click();
  const reset = look();

  const rows = [...document.querySelectorAll(".view")];
  rows.at(-1).click();
  return {
    start, orbited, zoomedOut, reset,
    clicked: look(),
    rows: rows.map((row) => [...row.children].map((cell) => cell.textContent)),
    chosen: document.getElementById("chosen").textContent,
    ...(await visitPage()),
  };
}
