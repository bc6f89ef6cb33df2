import { randomBytes } from 'node:crypto';
import { Api, ERRORS } from './api';

export const PASSWORD = 'a long enough password';

/** A client that keeps its cookies, as a browser does. */
export class Browser extends Api {
  private readonly cookies = new Map<string, string>();

  override async fetch(path, init: any = {}) {
    const Cookie = [...this.cookies].map((pair) => pair.join('=')).join('; ');
    const response = await super.fetch(path, { ...init, headers: { Cookie, ...init.headers } });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]*)=([^;]*)/.exec(cookie)!;
      this.cookies.set(name, value);
    }
    return response;
  }

  post(path, form = {}) {
    const headers = { 'Content-Type': 'application/json' };
    return this.fetch(path, { method: 'POST', headers, body: JSON.stringify(form) });
  }
}

/** Gives the secret in the invitation's link. */
export async function invite(owner: Api, slug, email, role) {
  const { link } = await owner.mutate(
    `mutation { invitationCreate(project: "${slug}", email: "${email}", role: ${role}) { link ${ERRORS} } }`,
  );
  return link.split('#')[1];
}

/** A new account, signed in, with this role in the project. */
export async function newMember(
  owner: Api,
  slug,
  role,
  email = `${randomBytes(4).toString('hex')}@example.org`,
) {
  const browser = new Browser(owner.url);
  const secret = await invite(owner, slug, email, role);
  const response = await browser.post('/api/invitation/accept', { secret, name: role, password: PASSWORD });
  if (!response.ok) throw new Error(await response.text());
  return browser;
}
