const LOOPBACK = /^(localhost|.+\.localhost|(::ffff:)?127(\.\d+){3}|0\.0\.0\.0|::1|\[::1\])$/i;

/** Whether a host name or an address leads back to the machine that uses it, and so is no use to another. */
export const isLoopback = (host: string): boolean => LOOPBACK.test(host);
