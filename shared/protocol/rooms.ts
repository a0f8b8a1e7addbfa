export const roomErrors = [] as const;
export const roomRequests = {};
export const roomPushes = {};
