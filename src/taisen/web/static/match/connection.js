/** The WebSocket of a match. It reconnects by itself, and resends an unanswered move if it still applies. */

const PING_INTERVAL_MS = 4000;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {{type: string, n: number} | null} */
  #pendingMove = null;
  /** @type {AbortController | undefined} */
  #healthCheck;
  #failures = 0;
  #alive = true;
  #retryTimer = 0;

  /**
   * @param {string} id
   * @param {(message: any) => void} onMessage
   * @param {(online: boolean) => void} onStatus
   */
  constructor(id, onMessage, onStatus) {
    this.url = new URL(`api/matches/${id}/socket?legal=1&social=1&screen=1&preview=1`, document.baseURI);
    this.url.protocol = this.url.protocol.replace("http", "ws");
    this.url.searchParams.set("lang", document.documentElement.lang);
    this.onMessage = onMessage;
    this.onStatus = onStatus;
    this.connect();
    setInterval(() => this.#ping(), PING_INTERVAL_MS);
    addEventListener("online", () => this.#reconnect());
    addEventListener("offline", () => this.#retryLater());
  }

  /** Opens a new socket in place of the current one. */
  connect() {
    this.#close();
    let first = true;
    this.#alive = true;
    this.#socket = new WebSocket(this.url);
    this.#socket.onclose = () => this.#retryLater();
    this.#socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#alive = true;
      this.#failures = 0;
      if (message.type === "refused" || (message.type === "state" && message.n !== this.#pendingMove?.n)) {
        this.#pendingMove = null;
      }
      if (first) this.onStatus(true);
      if (first && this.#pendingMove) this.send(this.#pendingMove);
      first = false;
      this.onMessage(message);
    };
  }

  /** Whether a move is waiting for the server's answer. */
  get moving() {
    return this.#pendingMove !== null;
  }

  /**
   * Sends a request. A move is kept for resending, since its `n` lets the server count it only once.
   * @param {{type: string, n?: number, move?: string, greeting?: string, agree?: boolean, seat?: number}} request
   * @returns {boolean} whether the socket was open
   */
  send(request) {
    const open = this.#socket?.readyState === WebSocket.OPEN;
    if (request.type === "move") this.#pendingMove = { ...request, n: request.n ?? 0 };
    if (open) this.#socket?.send(JSON.stringify(request));
    return open;
  }

  /** Pings the server, and gives up a socket that has been silent since the last ping: dead ones look open. */
  #ping() {
    if (!this.#alive) return this.#retryLater();
    this.#alive = false;
    this.send({ type: "ping" });
  }

  #retryLater() {
    this.#close();
    this.onStatus(false);
    const wait = Math.min(1500, 150 * 2 ** this.#failures++);
    this.#retryTimer = setTimeout(() => this.#reconnect(), wait * (0.5 + Math.random() / 2));
  }

  /** Connects if the server is healthy. After failed sockets, Firefox holds new ones back for up to 60 s. */
  async #reconnect() {
    this.#close();
    this.#alive = true;
    this.#healthCheck = new AbortController();
    const { signal } = this.#healthCheck;
    const response = await fetch("healthz", { signal }).catch(() => null);
    if (signal.aborted) return;
    if (response?.ok) this.connect();
    else this.#retryLater();
  }

  #close() {
    clearTimeout(this.#retryTimer);
    this.#healthCheck?.abort();
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }
}
