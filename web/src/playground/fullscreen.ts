// Full screen takes the tools along with the figure, which by itself would go without them.
import { byId } from '../dom.ts';

export function listenToFullScreen(figure: HTMLElement): void {
  const [section, button] = [byId('picture'), byId('fullscreen')];
  const toggle = (): Promise<void> => document.fullscreenElement ? document.exitFullscreen() : section.requestFullscreen();
  figure.requestFullscreen = toggle; // for its key, F
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener('click', toggle);
  section.addEventListener('fullscreenchange', () => {
    button.textContent = document.fullscreenElement ? 'Leave full screen' : 'Full screen';
  });
}
