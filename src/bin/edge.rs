//! The API as wasm, for the edge function in deploy/supabase.

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use wordkiln::api::database::{
    Connection, Lock, Message, POSTGRES_SCHEMA, Pool, SCHEMA_VERSION, Transaction, Unavailable,
};
use wordkiln::api::{self, Host, Request, Settings, Upkeep};

// deploy/supabase/functions/api/database.ts has both.
#[wasm_bindgen]
extern "C" {
    pub type Database;
    #[wasm_bindgen(method, js_name = send)]
    fn send_text(this: &Database, message: &str) -> Promise;
    #[wasm_bindgen(method, js_name = begin)]
    fn begin_with(this: &Database, lock: &str) -> Promise;

    pub type OpenTransaction;
    #[wasm_bindgen(method)]
    fn send(this: &OpenTransaction, message: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn commit(this: &OpenTransaction) -> Promise;
    #[wasm_bindgen(method, js_name = rollBack)]
    fn roll_back(this: &OpenTransaction);

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(line: &str);
    /// The driver's error object carries the message, and with it a key's hash, but its text does not.
    #[wasm_bindgen(js_name = String)]
    fn text_of(value: &JsValue) -> String;
}

#[wasm_bindgen]
pub struct EdgeApi {
    api: api::Api,
    database: Database,
}

pub struct HeldTransaction(OpenTransaction);

#[wasm_bindgen]
impl EdgeApi {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "(name: string) => string | undefined")] variable: Function,
        database: Database,
    ) -> Result<EdgeApi, JsError> {
        let settings = Settings::from_variables(|name| variable.call1(&JsValue::NULL, &name.into()).ok()?.as_string());
        Ok(Self { api: api::Api::new(settings.map_err(|problem| JsError::new(&problem))?), database })
    }

    /// How much of its body to read, for a request with these headers in lower case.
    #[wasm_bindgen(js_name = bodyLimit)]
    pub fn body_limit(&self, headers: Vec<String>) -> usize {
        self.api.body_limit(|name| headers.iter().any(|header| header == name))
    }

    /// Takes a `Request` and gives a `Response`, both as JSON.
    pub async fn respond(&self, head: String, body: Option<Vec<u8>>) -> Result<String, JsError> {
        let request = Request { body, ..serde_json::from_str(&head)? };
        let response = self.api.respond(&request, self).await;
        // The platform may stop an isolate once it has answered.
        if response.is_tidying_due {
            let upkeep = Upkeep { database: &self.database, now_seconds: request.now_seconds() };
            upkeep
                .tidy(self.api.settings.keep_days)
                .await
                .unwrap_or_else(|Unavailable(cause)| self.log_failure(&cause));
        }
        Ok(serde_json::to_string(&response)?)
    }
}

#[wasm_bindgen(js_name = schemaVersion)]
pub fn schema_version() -> i32 {
    SCHEMA_VERSION
}

#[wasm_bindgen(js_name = schemaScript)]
pub fn schema_script() -> String {
    POSTGRES_SCHEMA.to_owned()
}

impl Host for EdgeApi {
    type Database = Database;

    fn database(&self) -> &Database {
        &self.database
    }

    /// An isolate has one thread, and the platform starts more isolates.
    async fn compute<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Unavailable> {
        Ok(work())
    }

    fn log_failure(&self, cause: &str) {
        log_error(
            &serde_json::json!({ "level": "ERROR", "message": "the database failed", "error": cause }).to_string(),
        );
    }
}

impl Connection for Database {
    async fn send(&self, message: Message) -> Result<String, Unavailable> {
        Ok(text_of(&settled(self.send_text(&message.to_json())).await?))
    }
}

impl Pool for Database {
    type Transaction = HeldTransaction;

    async fn begin(&self, lock: Lock) -> Result<HeldTransaction, Unavailable> {
        Ok(HeldTransaction(settled(self.begin_with(&Message::from(lock).to_json())).await?.unchecked_into()))
    }
}

impl Connection for HeldTransaction {
    async fn send(&self, message: Message) -> Result<String, Unavailable> {
        Ok(text_of(&settled(self.0.send(&message.to_json())).await?))
    }
}

impl Transaction for HeldTransaction {
    async fn commit(self) -> Result<(), Unavailable> {
        settled(self.0.commit()).await.map(drop)
    }
}

impl Drop for HeldTransaction {
    fn drop(&mut self) {
        self.0.roll_back();
    }
}

async fn settled(promise: Promise) -> Result<JsValue, Unavailable> {
    JsFuture::from(promise).await.map_err(|error| Unavailable(text_of(&error)))
}

fn main() {}
