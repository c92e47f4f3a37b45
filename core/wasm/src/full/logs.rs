use crate::convert::{Returned, from_js, to_js};
use crate::site::Site;
use js_sys::{Function, Uint8Array};
use robotscope_logs::{self as logs, AddressList, LogFields, LogOptions, LogSummary, Savings};
use serde::Deserialize;
use std::io::{self, Read, Seek, SeekFrom};
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LogChoices {
    hosts: Vec<String>,
    are_hosts_chosen: bool,
    #[tsify(optional)]
    since: Option<String>,
    addresses: Vec<CrawlerAddresses>,
    fields: Vec<LogFields>,
}

#[derive(Deserialize, Tsify)]
pub struct CrawlerAddresses {
    crawler: String,
    #[tsify(type = "Uint8Array")]
    list: Vec<u8>,
}

#[wasm_bindgen(js_name = isLog)]
pub fn is_log(
    size: f64,
    #[wasm_bindgen(unchecked_param_type = "(start: number, length: number) => Uint8Array")]
    pull: Function,
) -> bool {
    logs::is_log_file(Box::new(File::new(size, pull)))
}

#[wasm_bindgen(js_name = isAddressList)]
pub fn is_address_list(bytes: &[u8]) -> bool {
    AddressList::read(bytes).is_some()
}

struct File {
    /// Gives the bytes from a position on, up to the number that it is asked for.
    pull: Function,
    size: u64,
    position: u64,
}

impl File {
    fn new(size: f64, pull: Function) -> Self {
        Self { pull, size: size as u64, position: 0 }
    }
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let start = (self.position as f64).into();
        let pulled = self.pull.call2(&JsValue::NULL, &start, &buffer.len().into());
        let bytes: Uint8Array = pulled.map_err(|_| io::ErrorKind::Other)?.unchecked_into();
        let length = bytes.length() as usize;
        bytes.copy_to(&mut buffer[..length]);
        self.position += length as u64;
        Ok(length)
    }
}

impl Seek for File {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => self.size.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}

#[wasm_bindgen]
pub struct LogReader(logs::LogReader);

#[wasm_bindgen]
impl LogReader {
    #[wasm_bindgen(constructor)]
    pub fn new(in_force: &Site, draft: &Site, choices: Ts<LogChoices>) -> Returned<Self> {
        let LogChoices { hosts, are_hosts_chosen, since, addresses, fields } = from_js(&choices)?;
        let read = |it: CrawlerAddresses| Some((it.crawler, AddressList::read(&it.list)?));
        Ok(Self(logs::LogReader::new(LogOptions {
            draft: Some(draft.robots()),
            hosts,
            are_hosts_chosen,
            since,
            fields,
            addresses: addresses.into_iter().filter_map(read).collect(),
            ..LogOptions::new(in_force.robots())
        })))
    }

    pub fn open(
        &mut self,
        name: &str,
        size: f64,
        #[wasm_bindgen(unchecked_param_type = "(start: number, length: number) => Uint8Array")]
        pull: Function,
    ) {
        self.0.open(name, Box::new(File::new(size, pull)));
    }

    /// Returns whether the open file has more.
    pub fn step(&mut self) -> bool {
        self.0.step()
    }

    /// Frees the reader.
    pub fn finish(self) -> Log {
        Log(Rc::new(self.0.finish()))
    }
}

/// Call `free` when done with it.
#[wasm_bindgen]
pub struct Log(pub(crate) Rc<logs::Log>);

#[wasm_bindgen]
impl Log {
    pub fn summary(&self) -> Returned<Ts<LogSummary>> {
        to_js(&self.0.summary)
    }

    pub fn savings(&self, draft: &Site) -> Returned<Ts<Savings>> {
        to_js(&self.0.savings(&draft.robots()))
    }

    #[wasm_bindgen(js_name = urlsCsv)]
    pub fn urls_csv(
        &self,
        crawler: &str,
        status: Option<u16>,
        origin: &str,
        url_label: &str,
        requests_label: &str,
        status_label: &str,
    ) -> Result<Vec<u8>, JsError> {
        Ok(self.0.urls_csv(crawler, status, origin, [url_label, requests_label, status_label])?)
    }
}
