import { useEffect, useState } from 'preact/hooks';
import { text } from '../text/index.ts';
import { Checkbox } from '../ui/Checkbox.tsx';

/** Browsers grant full screen only to a gesture, so it is not stored. An iPhone does not offer it at all. */
export function FullScreen() {
  const [full, setFull] = useState(Boolean(document.fullscreenElement));
  const follow = () => setFull(Boolean(document.fullscreenElement));

  useEffect(() => {
    document.addEventListener('fullscreenchange', follow);
    return () => document.removeEventListener('fullscreenchange', follow);
  }, []);

  function toggle() {
    setFull(!full);
    (full ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(follow);
  }

  if (!document.fullscreenEnabled) return null;
  return <Checkbox label={text().settings.fullScreen} checked={full} onChange={toggle} />;
}
