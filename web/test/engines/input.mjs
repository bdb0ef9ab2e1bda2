// Playwright's mouse and keyboard, and fingers, as WebDriver's actions.

const keyCodes = {
  Backspace: '\ue003', Tab: '\ue004', Enter: '\ue006', Shift: '\ue008', Control: '\ue009', Escape: '\ue00c', Space: ' ', End: '\ue010',
  ArrowLeft: '\ue012', ArrowUp: '\ue013', ArrowRight: '\ue014', ArrowDown: '\ue015', '\n': '\ue006',
};
const buttons = ['left', 'middle', 'right'];

const moveTo = (x, y) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 });
const pointer = (type, { button = 'left' } = {}) => ({ type, button: buttons.indexOf(button) });
const key = (type) => (name) => ({ type, value: keyCodes[name] ?? name });
const stroke = (...names) => [...names.map(key('keyDown')), ...names.toReversed().map(key('keyUp'))];

export function mouseOf(window) {
  const act = (...actions) => window.act([{ type: 'pointer', id: 'mouse', actions }]);
  return {
    move: (x, y) => act(moveTo(x, y)),
    down: (options) => act(pointer('pointerDown', options)),
    up: (options) => act(pointer('pointerUp', options)),
    click: (x, y, options) => act(moveTo(x, y), pointer('pointerDown', options), pointer('pointerUp', options)),
  };
}

export function keyboardOf(window) {
  const act = (...actions) => window.act([{ type: 'key', id: 'keyboard', actions }]);
  return {
    down: (name) => act(key('keyDown')(name)),
    up: (name) => act(key('keyUp')(name)),
    press: (keys) => act(...stroke(...keys.split('+'))),
    type: (text) => act(...Array.from(text, (character) => stroke(character)).flat()),
    insertText: (text) => window.evaluate(`document.execCommand('insertText', false, ${JSON.stringify(text)})`),
  };
}

/** Takes what Chromium's Input.dispatchTouchEvent does. */
export function touchOf(window) {
  let down = [];
  return ({ type, touchPoints }) => {
    if (type !== 'touchEnd') down = touchPoints;
    return window.act(down.map(({ x, y }, i) => ({
      type: 'pointer', id: `finger${i}`, parameters: { pointerType: 'touch' },
      actions: { touchStart: [moveTo(x, y), pointer('pointerDown')], touchMove: [moveTo(x, y)], touchEnd: [pointer('pointerUp')] }[type],
    })));
  };
}
