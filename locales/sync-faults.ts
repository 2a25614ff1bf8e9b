import type { Refusal } from "../core/progress/transfer.ts";
import type { AddressFault } from "../state/sync/account.ts";
import type { Cause } from "../state/sync/status.ts";

const en: { causes: Record<Cause | AddressFault, string>; refusals: Record<Refusal, string> } = {
  causes: {
    full: "The browser’s sync storage is full.",
    "too-often": "The browser allows only so many sync writes a minute, and refused this one.",
    refused: "The browser refused access to its sync storage.",
    newer: "This data was saved by a newer version of Dropsweeper. Update to carry on syncing.",
    storage: "The browser would not let Dropsweeper read or save on this device.",
    password: "The server did not accept the user name or password (401). It may want an app password.",
    forbidden: "The server does not allow this account to use that folder (403).",
    "not-found": "The server has no folder at that address (404).",
    conflict: "The folder above Dropsweeper’s does not exist on the server (409).",
    locked: "Another program has locked the file on the server (423).",
    busy: "The server has had too many requests, and asks for a pause.",
    unavailable: "The server is down, overloaded or being maintained (5xx).",
    "no-space": "The server has no space left for the file (507 or 413).",
    redirect:
      "The server redirects to another address, where your password will not be sent. Enter the final address.",
    "login-page":
      "A web page came back, such as a sign-in page. Check the address, or sign in to this network.",
    "not-webdav": "That address does not answer as a WebDAV folder.",
    "cut-short": "The server’s answer broke off part of the way through.",
    timeout: "The server did not answer in time.",
    unreachable: "The server cannot be reached. Check the address, the network and the server’s certificate.",
    permission: "The browser has not given Dropsweeper permission to send your data to that server.",
    unencrypted:
      "That address is plain http, and Mozilla lets an add-on send data to another machine only encrypted. Enter the server’s https address.",
    address: "That is not a web address. One looks like https://example.com/dav/.",
    "address-password": "Leave the user name and password out of the address, and enter them below.",
  },
  refusals: {
    empty: "There is nothing in it.",
    "too-large": "It is over 5 MB, which no Dropsweeper backup is.",
    foreign: "That is not a Dropsweeper backup or transfer code.",
    "cut-short": "It is cut short. Copy or save the whole of it again.",
    altered: "It was changed or damaged on the way. Copy or save it again.",
    newer: "It comes from a newer version of Dropsweeper. Update this one first.",
  },
};

const zh: typeof en = {
  causes: {
    full: "浏览器的同步空间满了。",
    "too-often": "浏览器限制每分钟的同步次数，这次没写进去。",
    refused: "浏览器不让使用它的同步空间。",
    newer: "这些数据来自更新版本的滴水扫雷，更新后才能继续同步。",
    storage: "浏览器不让在这台设备上读写数据。",
    password: "服务器不认这个用户名或密码（401）。可能要用应用密码。",
    forbidden: "这个账号没有权限使用该文件夹（403）。",
    "not-found": "服务器上找不到这个文件夹（404）。",
    conflict: "服务器上没有上一级文件夹（409）。",
    locked: "服务器上的文件被别的程序锁住了（423）。",
    busy: "请求太频繁，服务器让稍后再试。",
    unavailable: "服务器出错、繁忙或正在维护（5xx）。",
    "no-space": "服务器的空间不够了（507 或 413）。",
    redirect: "服务器要跳转到别的地址，密码不会跟着发过去。请直接填最终的地址。",
    "login-page": "返回的是一个网页，可能是登录页。请检查地址，或先登录当前网络。",
    "not-webdav": "这个地址不是 WebDAV 文件夹。",
    "cut-short": "服务器的回应传到一半就断了。",
    timeout: "服务器迟迟没有回应。",
    unreachable: "连不上服务器。请检查地址、网络和服务器证书。",
    permission: "浏览器还没允许把数据发给这台服务器。",
    unencrypted:
      "这是不加密的 http 地址，而 Mozilla 只允许扩展向别的机器发送加密的数据。请改填服务器的 https 地址。",
    address: "这不是网址。应该像这样：https://example.com/dav/",
    "address-password": "地址里不要带用户名和密码，请填在下面。",
  },
  refusals: {
    empty: "里面是空的。",
    "too-large": "超过了 5 MB，滴水扫雷的备份不会这么大。",
    foreign: "这不是滴水扫雷的备份或迁移码。",
    "cut-short": "内容不完整，请重新完整地复制或保存一次。",
    altered: "内容在途中被改动或损坏了，请重新复制或保存一次。",
    newer: "它来自更新版本的滴水扫雷，请先更新。",
  },
};

export const syncFaultText = { en, zh };
