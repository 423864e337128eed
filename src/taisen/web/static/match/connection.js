/** The socket to a match. It reconnects by itself, and sends an unanswered move again if it still fits. */

const PING = 4000;

export class Line {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {{type: string, n: number} | null} */
  #unanswered = null;
  #failures = 0;
  #heard = true;
  #retry = 0;

  /**
   * @param {string} id
   * @param {(message: any) => void} onMessage
   * @param {(online: boolean) => void} onStatus
   */
  constructor(id, onMessage, onStatus) {
    this.url = new URL(`api/matches/${id}/socket?legal=1&social=1`, document.baseURI);
    this.url.protocol = this.url.protocol.replace("http", "ws");
    this.url.searchParams.set("lang", document.documentElement.lang);
    this.onMessage = onMessage;
    this.onStatus = onStatus;
    this.connect();
    setInterval(() => this.#check(), PING);
    addEventListener("online", () => this.connect());
    addEventListener("offline", () => this.#lose());
  }

  connect() {
    this.#hangUp();
    let first = true;
    this.#heard = true;
    this.#socket = new WebSocket(this.url);
    this.#socket.onclose = () => this.#lose();
    this.#socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      const unanswered = this.#unanswered;
      this.#heard = true;
      this.#failures = 0;
      if (message.type === "refused" || (message.type === "state" && message.n !== unanswered?.n)) {
        this.#unanswered = null;
      }
      if (first) this.onStatus(true);
      if (first && this.#unanswered) this.send(this.#unanswered);
      first = false;
      this.onMessage(message);
    };
  }

  /** Whether a move is on its way, which `n` lets the server count only once. */
  get moving() {
    return this.#unanswered !== null;
  }

  /**
   * @param {{type: string, n?: number, move?: string, greeting?: string}} request
   * @returns {boolean} whether it could be sent now
   */
  send(request) {
    const open = this.#socket?.readyState === WebSocket.OPEN;
    if (request.type === "move") this.#unanswered = { ...request, n: request.n ?? 0 };
    if (open) this.#socket?.send(JSON.stringify(request));
    return open;
  }

  /** A dead connection often looks open, so a silent one is given up. */
  #check() {
    if (!this.#heard) return this.#lose();
    this.#heard = false;
    this.send({ type: "ping" });
  }

  #lose() {
    this.#hangUp();
    this.onStatus(false);
    const wait = Math.min(1500, 150 * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.connect(), wait * (0.5 + Math.random() / 2));
  }

  #hangUp() {
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }
}
