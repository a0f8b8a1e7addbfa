// A made-up host name for the test's own server. Browsers treat it as any plain-HTTP address on a LAN.
import { launchOptions } from '../../scripts/chromium.js';

const LAN_NAME = 'parlour.test';
const launch = launchOptions();

/** For `test.use`. */
export const ON_A_LAN = {
  launchOptions: { ...launch, args: [...launch.args, `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`] },
};

export const lanAddress = (parlour: { url: string }) => `http://${LAN_NAME}:${new URL(parlour.url).port}`;
