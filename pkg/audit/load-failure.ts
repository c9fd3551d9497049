// Says why a page did not load, from the codes of Node and of Chromium.

/** By the start of the code. */
function reasonsAt({ host, hostname }: URL): Record<string, string> {
  return {
    ECONNREFUSED: `nothing listens at ${host}; is its server running?`,
    ECONNRESET: `${host} closed the connection without an answer; if it serves HTTPS, write https://`,
    ENOTFOUND: `no host is named ${hostname}`,
    EAI_AGAIN: `the name ${hostname} could not be looked up; is the network down?`,
    HPE_HEADER_OVERFLOW: 'its headers are larger than a browser takes',
    HPE_: `the answer of ${host} is not valid HTTP`,
    ERR_CERT_: `the certificate of ${host} is not trusted; one that is self-signed works only on localhost`,
    ERR_SSL_PROTOCOL_ERROR: `${host} does not serve HTTPS; try http://`,
    ERR_TOO_MANY_REDIRECTS: 'it redirects in a loop',
    ERR_UNSAFE_PORT: `browsers refuse the port of ${host}; serve it on another`
  }
}

/** `ofConnection` is what the proxy met on its way to the server, if anything. */
export function whyNotLoaded(url: URL, ofBrowser: unknown, ofConnection?: NodeJS.ErrnoException): string {
  const [message = ''] = String(ofBrowser).split('\n')
  if (message.includes('Download is starting')) return 'it is a download, not a page'
  const code = ofConnection?.code ?? /net::(\w+)/.exec(message)?.[1]
  if (code === undefined) return message.replace(/^.*page\.goto: /, '')
  const [, reason = `the request to ${url.host} failed`] =
    Object.entries(reasonsAt(url)).find(([start]) => code.startsWith(start)) ?? []
  return `${reason} (${code})`
}
