// index.html: the restitution slider.
import { byId } from './dom.js';
import type { BallPitElement } from './element.js';

const figure = byId<BallPitElement>('elastic');
const slider = byId<HTMLInputElement>('restitution');

function applyRestitution(): void {
  byId('restitution-value').textContent = slider.valueAsNumber.toFixed(2);
  figure.world?.set('world', { restitution: slider.valueAsNumber });
}

slider.addEventListener('input', applyRestitution);
figure.addEventListener('load', applyRestitution);
figure.addEventListener('reset', applyRestitution);
applyRestitution();
