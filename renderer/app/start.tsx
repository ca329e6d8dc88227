import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { stayConnected } from '../client/pushes.ts';
import { refreshOnPushes } from '../client/queries.ts';
import { announceCheckIns } from '../features/care/arrivals.ts';
import { reloadWhenReplaced } from '../features/transfer/reload.ts';

refreshOnPushes();
reloadWhenReplaced();
announceCheckIns();
void stayConnected();

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
