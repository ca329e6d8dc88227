import { createRoot } from 'react-dom/client';
import { stayConnected } from '../client/pushes.ts';
import { refreshOnPushes } from '../client/queries.ts';
import { announceCheckIns } from '../features/care/arrivals.ts';
import { reloadWhenReplaced } from '../features/transfer/reload.ts';
import { App } from './app.tsx';

refreshOnPushes();
reloadWhenReplaced();
announceCheckIns();
void stayConnected();

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
